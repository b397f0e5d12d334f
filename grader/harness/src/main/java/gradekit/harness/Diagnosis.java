package gradekit.harness;

import gradekit.harness.outcome.Mistake;
import java.util.List;

/** Names an exercise's known mistakes. The worker finds each such class in the suite, and asks it after the checks. */
public interface Diagnosis {

    /** Returns the id of the exercise. */
    String exercise();

    /** Returns only mistakes that explain every answer observed. The checks' observations are in the program's memory. */
    List<Mistake> mistakes(Program program);
}

package gradekit.harness.criteria;

import gradekit.harness.compile.Analysis;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.run.Wanted;
import java.io.IOException;
import java.util.List;

/** One student's work on one exercise, as a worker offers it to a {@link RubricCheck}. */
public interface Work {
    /**
     * Returns the syntax trees of the student's files for this exercise, with their types resolved.
     *
     * @throws CheckFailure if they are missing or do not compile
     */
    Analysis analysis() throws IOException;

    /** Returns the methods and constructors that the suite calls. */
    List<Wanted> testedMembers();

    /** Whether this is the solution, on which the rubric itself is being tried. */
    boolean isTrial();
}

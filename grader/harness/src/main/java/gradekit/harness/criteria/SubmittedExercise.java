package gradekit.harness.criteria;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.Source;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;

/** One student's work on one exercise, as a worker offers it to a {@link RubricCheck}. */
public interface SubmittedExercise {
    /**
     * Returns the syntax trees of the student's files for this exercise, with their types resolved.
     *
     * @throws CheckFailure if they are missing or do not compile
     */
    Analysis analysis() throws IOException;

    /** Returns all that was handed in. */
    List<Source> sources();

    /** Compiles a JUnit class that is among some sources. The program's classes, if any, replace those of the sources. */
    Build compileTests(String className, List<Source> sources, List<Source> program) throws IOException;

    /** Returns the trees and the errors of the student's JUnit class, as compiled with this program. */
    Analysis analyzeTests(String className, List<Source> program) throws IOException;

    /** Guards compiled tests like any student's code, and opens a session on them for one task. */
    <T> T inSession(Build tests, boolean coverage, Task<T> task) throws IOException;

    /** Says that these files were graded, so that the report shows them. */
    void counted(List<String> paths);

    /** Adds a remark to the report. It costs nothing. */
    void note(String remark);

    /** Tells the watchdog that the check is still getting on. */
    void progress();

    /** Returns the methods and constructors that the suite calls. */
    List<WantedMember> testedMembers();

    /** Whether this is the solution, on which the rubric itself is being tried. */
    boolean isTrial();

    /** Something to do with a session. */
    interface Task<T> {
        T apply(Session session) throws IOException;
    }
}

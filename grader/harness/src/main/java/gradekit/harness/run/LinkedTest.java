package gradekit.harness.run;

import org.jspecify.annotations.Nullable;

/** A plain JUnit test, while it runs against the session's program. */
public interface LinkedTest {
    /** Returns the loader of the student's classes that the test sees. */
    ClassLoader classes();

    /** Records a call that the test has made through {@code Program}. */
    void called(@Nullable Object receiver, String call, CallRunner.Result result);

    /** Puts what the test has thrown into the student's words. */
    Throwable blame(Throwable thrown);
}

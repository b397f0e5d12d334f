package gradekit.harness.run;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;

/**
 * A call that could only be ended by killing its worker. The next worker fails it without running it.
 *
 * @param method the method that was called, or {@link #COMPILER}
 * @param ordinal which call of that method it was, from 1
 */
public record FatalCall(String method, long ordinal, Verdict verdict, Failure failure) {

    public static final String COMPILER = "<compiler>";
}

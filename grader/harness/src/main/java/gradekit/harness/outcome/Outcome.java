package gradekit.harness.outcome;

import org.jspecify.annotations.Nullable;

/** The result of one check. Only a pass has no failure. */
public record Outcome(
        Verdict verdict, Credit credit, @Nullable Failure failure) {

    public static final Outcome PASSED = new Outcome(Verdict.PASSED, Credit.FULL, null);

    public static Outcome failed(Verdict verdict, Failure failure) {
        return new Outcome(verdict, Credit.NONE, failure);
    }

    public static Outcome fault(String what) {
        return failed(Verdict.GRADER_FAULT, Failure.of("The grader", what, ""));
    }
}

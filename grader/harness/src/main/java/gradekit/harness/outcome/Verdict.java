package gradekit.harness.outcome;

/** How a check ended. */
public enum Verdict {
    PASSED,
    WRONG_ANSWER,
    THREW,
    NOT_WRITTEN,
    DOES_NOT_COMPILE,
    OVER_LIMIT,
    FORBIDDEN_CALL,
    CANNOT_JUDGE,
    /** The fault is the grader's or the suite's. It withholds the grade. */
    GRADER_FAULT;

    /** Whether the check's points are neither won nor lost. */
    public boolean undecided() {
        return this == FORBIDDEN_CALL || this == CANNOT_JUDGE || this == GRADER_FAULT;
    }
}

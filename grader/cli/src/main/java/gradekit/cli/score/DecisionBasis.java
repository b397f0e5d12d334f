package gradekit.cli.score;

/** The work and the maximum that a decision was made for. A part is empty if it is not known, or does not matter. */
public record DecisionBasis(String submission, String max) {
    public static final DecisionBasis UNKNOWN = new DecisionBasis("", "");
    /** For a decision whose record is gone. It fits no submission. */
    public static final DecisionBasis LOST = new DecisionBasis("lost", "");

    /** Whether a decision is about the work as it is now, and why not. */
    public enum Age {
        CURRENT,
        OTHER_WORK,
        OTHER_MAXIMUM,
        UNRECORDED
    }

    public DecisionBasis orElse(DecisionBasis other) {
        return new DecisionBasis(submission.isEmpty() ? other.submission : submission, max.isEmpty() ? other.max : max);
    }

    /** Says whether what was decided on this basis is about older work. Nothing else decides that. */
    public Age ageAt(DecisionBasis now) {
        if (differ(submission, now.submission)) {
            return submission.equals(LOST.submission) ? Age.UNRECORDED : Age.OTHER_WORK;
        }
        return differ(max, now.max) ? Age.OTHER_MAXIMUM : Age.CURRENT;
    }

    private static boolean differ(String then, String now) {
        return !then.isEmpty() && !now.isEmpty() && !then.equals(now);
    }
}

package gradekit.cli.review;

import java.util.List;

/** Somebody else's change stands in the way. The grader sees both, and chooses. */
public final class Conflict extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Choice choice;

    /**
     * What the page shows of a conflict.
     *
     * @param overrule what the button does that saves all the same
     * @param agreed the field that sends the form again with that choice made
     */
    public record Choice(List<String> theirs, String mine, String overrule, String agreed) {}

    Conflict(Choice choice) {
        this.choice = choice;
    }
}

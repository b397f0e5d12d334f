package gradekit.cli.score;

import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What staff and the late rule did to a grade.
 *
 * @param lines each of them, in words for the student
 * @param total the final score, if it is not the sum of the criteria
 * @param lateCost the points that lateness has taken off
 * @param lateness null without a late rule
 * @param settled the criteria that a person has scored, and "total" if they set that
 * @param questions what a person is asked about these decisions
 * @param comments those of the lines that belong at a line of the student's code
 * @param changes how the files that staff have put in differ from the student's
 */
public record AppliedDecisions(
        List<String> lines,
        @Nullable BigDecimal total,
        BigDecimal lateCost,
        @Nullable Lateness lateness,
        Set<String> settled,
        List<Question> questions,
        List<Comment> comments,
        List<Evidence.Text> changes) {
    public static final AppliedDecisions NONE = before(List.of(), List.of(), List.of());

    public record Comment(SourceLine line, String text) {}

    public boolean totalIsSet() {
        return settled.contains(Decision.TOTAL);
    }

    /** Returns what is settled before any points are: whose work is graded, and which files. */
    public static AppliedDecisions before(List<String> lines, List<Question> questions, List<Evidence.Text> changes) {
        return new AppliedDecisions(lines, null, BigDecimal.ZERO, null, Set.of(), questions, List.of(), changes);
    }
}

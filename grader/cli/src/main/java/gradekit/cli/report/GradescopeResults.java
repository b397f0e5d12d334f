package gradekit.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.CriterionStatus;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Status;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Slip;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Gradescope's {@code results.json}: a test for each criterion, the hidden ones released with the grades. */
public final class GradescopeResults {

    private GradescopeResults() {}

    public static String render(StudentReport report) throws IOException {
        Grade grade = report.grade();
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("output_format", "text")
                .put("output", output(report));
        ObjectNode fingerprints = root.putObject("extra_data")
                .put("status", grade.status().toString())
                .putObject("sha256");
        grade.files().forEach(file -> fingerprints.put(file.path(), file.fingerprint()));
        grade.score().ifPresent(score -> root.put("score", Points.tidy(score)));
        ArrayNode tests = root.putArray("tests");
        if (grade.status() == Status.ERROR) {
            // Gradescope requires a score, so the words say that it is none.
            tests.addObject()
                    .put("name", "The grader failed: this is not your score")
                    .put("score", 0)
                    .put("max_score", 0)
                    .put("status", "failed")
                    .put("output", report.explanation());
        } else {
            grade.slips().forEach(slip -> describe(tests.addObject(), report, slip));
            grade.criteria().forEach(criterion -> describe(tests.addObject(), report, criterion));
        }
        return ResultJson.text(root);
    }

    // A student can still fix a compile error or a name before the deadline, so those show at once. They show without
    // inputs, because the failure that led to one may be a hidden check's.
    private static void describe(ObjectNode test, StudentReport report, SlipCost slip) {
        boolean atOnce = !isLogic(slip);
        SlipCost told = atOnce ? Feedback.HINTS.apply(slip) : slip;
        test.put("name", "Slip: " + slip.slip().heading())
                .put("score", Points.tidy(slip.cost().negate()))
                .put("max_score", 0)
                .put("status", "failed")
                .put("output", TextReport.render(report, told))
                .put("visibility", atOnce ? "visible" : "after_published");
    }

    private static void describe(ObjectNode test, StudentReport report, CriterionScore criterion) {
        boolean open = criterion.undecided().signum() > 0;
        // The student must not take a pass that only a hidden edit has won for their own.
        boolean helped = criterion.visible()
                && criterion.wonByEdits().signum() > 0
                && report.grade().slips().stream()
                        .anyMatch(slip -> isLogic(slip) && slip.exercise().equals(Rubric.exerciseOf(criterion.id())));
        String waiting = open
                ? "Awaiting staff: " + Points.text(criterion.undecided()) + " points are not decided yet.\n\n"
                : "";
        String warning =
                helped ? "Your code does not pass this as you handed it in. Run the self-check to see why.\n\n" : "";
        String name = criterion.exercise() + ": " + criterion.title() + (open ? " (awaiting staff)" : "");
        BigDecimal max = criterion.isBonus() ? BigDecimal.ZERO : criterion.max();
        String status = criterion.status() == CriterionStatus.PASSED && !helped ? "passed" : "failed";
        test.put("name", name)
                .put("score", Points.tidy(criterion.earned()))
                .put("max_score", Points.tidy(max))
                .put("status", status)
                .put("output", (waiting + warning + TextReport.render(report, criterion)).strip())
                .put("visibility", criterion.visible() ? "visible" : "after_published");
    }

    private static boolean isLogic(SlipCost slip) {
        return slip.slip().kind() == Slip.Kind.LOGIC;
    }

    // Students see this at once, so it says nothing about the hidden checks' scores.
    private static String output(StudentReport report) {
        Grade grade = report.grade();
        String lead = switch (grade.status()) {
            case GRADED -> "Your submission was graded. The hidden checks appear when grades are published.";
            case REVIEW -> "Awaiting staff: this is not your final score. " + grade.refusal();
            default -> report.explanation();
        };
        long slips = grade.slips().stream().filter(slip -> !isLogic(slip)).count();
        List<String> lines = new ArrayList<>(List.of(lead.strip(), StudentReport.aboutSlips(slips)));
        lines.removeIf(String::isEmpty);
        lines.addAll(grade.notes());
        grade.files().forEach(file -> lines.add("Graded: " + file.path()));
        return Sanitizer.text(String.join("\n", lines));
    }
}

package gradekit.cli.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Standing;
import gradekit.cli.score.Status;
import gradekit.harness.slips.Slip;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Gradescope's {@code results.json}: a test for each criterion, the hidden ones released with the grades. */
public final class GradescopeResults {

    private GradescopeResults() {}

    public static String of(StudentReport report) throws IOException {
        Grade grade = report.grade();
        ObjectMapper json = JsonMapper.builder()
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .build();
        ObjectNode root = json.createObjectNode().put("output_format", "text").put("output", output(report));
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
        }
        // A student can still fix a compile error or a name before the deadline, so those show at once.
        for (SlipCost slip : grade.status() == Status.ERROR ? List.<SlipCost>of() : grade.slips()) {
            tests.addObject()
                    .put("name", "Slip: " + slip.slip().heading())
                    .put("score", Points.tidy(slip.cost().negate()))
                    .put("max_score", 0)
                    .put("status", "failed")
                    .put("output", TextReport.of(grade, slip))
                    .put("visibility", slip.slip().kind() == Slip.Kind.LOGIC ? "after_published" : "visible");
        }
        for (CriterionScore criterion : grade.status() == Status.ERROR ? List.<CriterionScore>of() : grade.criteria()) {
            boolean open = criterion.undecided().signum() > 0;
            String waiting = open
                    ? "Awaiting staff: " + Points.text(criterion.undecided()) + " points are not decided yet.\n\n"
                    : "";
            tests.addObject()
                    .put("name", criterion.exercise() + ": " + criterion.title() + (open ? " (awaiting staff)" : ""))
                    .put("score", Points.tidy(criterion.earned()))
                    .put("max_score", Points.tidy(criterion.max()))
                    .put("status", criterion.standing() == Standing.PASSED ? "passed" : "failed")
                    .put("output", (waiting + TextReport.of(grade, criterion)).strip())
                    .put("visibility", criterion.visible() ? "visible" : "after_published");
        }
        return json.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n";
    }

    // Students see this at once, so it says nothing about the hidden checks' scores.
    private static String output(StudentReport report) {
        Grade grade = report.grade();
        String lead = switch (grade.status()) {
            case GRADED -> "Your submission was graded. The hidden checks appear when grades are published.";
            case REVIEW -> "Awaiting staff: this is not your final score. " + grade.refusal();
            default -> report.explanation();
        };
        Stream<String> files = grade.files().stream().map(file -> "Graded: " + file.path());
        return Sanitizer.text(Stream.of(
                        Stream.of(lead.strip(), report.aboutSlips()).filter(it -> !it.isEmpty()),
                        grade.notes().stream(),
                        files)
                .flatMap(it -> it)
                .collect(joining("\n")));
    }
}

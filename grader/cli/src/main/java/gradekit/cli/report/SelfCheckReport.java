package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Status;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** What the self-check prints: each check in the order of writing, and in each exercise the first that does not pass. */
public final class SelfCheckReport {
    private SelfCheckReport() {}

    public static boolean allPass(Grade grade) {
        return grade.status() == Status.GRADED
                && grade.slips().isEmpty()
                && grade.criteria().stream().allMatch(it -> it.failedChecks().isEmpty());
    }

    public static String render(Rubric whole, Grade grade) {
        StringBuilder text = new StringBuilder(whole.title() + ": self-check\n");
        StudentReport report = StudentReport.of(whole.title(), grade);
        if (!report.hasTable()) {
            text.append(
                    "\n" + (grade.refusal().isEmpty() ? "No Java file was found in src/main/java." : grade.refusal())
                            + "\n");
        }
        for (Exercise exercise : report.hasTable() ? whole.exercises() : List.<Exercise>of()) {
            text.append("\n" + exercise.title() + "\n" + exercise(report, exercise));
        }
        grade.notes().forEach(note -> text.append("\nNote: " + WordUtils.wrap(note, 72, "\n      ", false) + "\n"));
        List<Rubric.Criterion> hidden = whole.criteria().stream()
                .filter(it -> !it.bonus() && (!it.visible() || it.manual() || it.hasOwnTests()))
                .toList();
        if (!hidden.isEmpty()) {
            text.append("\nThis did NOT check " + Points.text(Points.sum(hidden, Rubric.Criterion::points)) + " of the "
                    + Points.text(whole.max()) + " points. Their checks are harder:\n");
        }
        hidden.forEach(it -> text.append(String.format("%6s  %s\n", Points.text(it.points()), it.title())));
        return Sanitizer.forTerminal(text.toString());
    }

    private static String exercise(StudentReport report, Exercise exercise) {
        Grade grade = report.grade();
        StringBuilder text = new StringBuilder();
        List<SlipCost> slips = grade.slips().stream()
                .filter(it -> it.exercise().equals(exercise.id()))
                .toList();
        slips.forEach(slip -> text.append("  FAILED  " + slip.slip().heading() + ". Fix this before you hand in.\n\n"
                + TextReport.render(report, slip)
                        .replace("Graded as:", "Try this: ")
                        .indent(4)
                        .replaceAll("(?m) +$", "")
                + "\n"));
        text.append(slips.isEmpty() ? "" : "  With that fixed:\n");
        List<CriterionScore> criteria = grade.criteria().stream()
                .filter(it -> Rubric.exerciseOf(it.id()).equals(exercise.id()))
                .toList();
        for (CriterionScore criterion : criteria) {
            boolean alone = criterion.checks().size() == 1 && !criterion.id().equals(Rubric.practiceOf(exercise.id()));
            criterion
                    .checks()
                    .forEach(check -> text.append(String.format(
                            "  %-7s %s\n",
                            word(check.outcome().verdict()), alone ? criterion.title() : check.title())));
        }
        criteria.stream().filter(it -> !it.failedChecks().isEmpty()).findFirst().ifPresent(it -> {
            CriterionScore first = CriterionScore.of(
                    it.criterion(),
                    it.exercise(),
                    BigDecimal.ZERO,
                    BigDecimal.ZERO,
                    it.failedChecks().subList(0, 1));
            text.append("\n  Next: " + it.failedChecks().get(0).title() + "\n\n"
                    + TextReport.render(report, first).indent(4).replaceAll("(?m) +$", ""));
        });
        return text.toString();
    }

    private static String word(Verdict verdict) {
        return switch (verdict) {
            case PASSED -> "PASSED";
            case NOT_WRITTEN -> "TO DO";
            default -> "FAILED";
        };
    }
}

package gradekit.cli.report;

import gradekit.cli.score.CheckResult;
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

/** What the self-check prints: a list of all checks, and the details of the first failure in each exercise. */
public final class SelfCheckReport {
    private SelfCheckReport() {}

    public static boolean allPass(Grade grade) {
        return grade.status() == Status.GRADED
                && grade.slips().isEmpty()
                && grade.criteria().stream()
                        .allMatch(score -> score.failedChecks().isEmpty());
    }

    public static String render(Rubric whole, Grade grade) {
        StringBuilder text = new StringBuilder(whole.title() + ": self-check\n");
        StudentReport report = StudentReport.of(whole.title(), grade);
        if (report.hasTable()) {
            whole.exercises()
                    .forEach(exercise -> text.append("\n" + exercise.title() + "\n" + exercise(report, exercise)));
        } else {
            String why = grade.refusal().isEmpty() ? "No Java file was found in src/main/java." : grade.refusal();
            text.append("\n" + why + "\n");
        }
        grade.notes().forEach(note -> text.append("\nNote: " + WordUtils.wrap(note, 72, "\n      ", false) + "\n"));
        List<Rubric.Criterion> hidden = whole.criteria().stream()
                .filter(criterion ->
                        !criterion.bonus() && (!criterion.visible() || criterion.manual() || criterion.hasOwnTests()))
                .toList();
        if (!hidden.isEmpty()) {
            text.append("\nThis did NOT check " + Points.text(Points.sum(hidden, Rubric.Criterion::points)) + " of the "
                    + Points.text(whole.max()) + " points. These are graded after you hand in:\n");
        }
        hidden.forEach(criterion ->
                text.append(String.format("%6s  %s\n", Points.text(criterion.points()), criterion.title())));
        return Sanitizer.forTerminal(text.toString());
    }

    private static String exercise(StudentReport report, Exercise exercise) {
        StringBuilder text = new StringBuilder();
        for (SlipCost slip : report.grade().slips()) {
            if (slip.exercise().equals(exercise.id())) {
                String edit = TextReport.render(report, slip, "Try this");
                text.append("  FAILED  " + slip.slip().heading() + ". Fix this before you hand in.\n\n"
                        + TextReport.indented(edit) + "\n");
            }
        }
        text.append(text.isEmpty() ? "" : "  With that fixed:\n");
        List<CriterionScore> criteria = report.criteriaOf(exercise.id());
        for (CriterionScore criterion : criteria) {
            boolean alone = criterion.checks().size() == 1 && !criterion.id().equals(Rubric.practiceOf(exercise.id()));
            for (CheckResult check : criterion.checks()) {
                text.append("  %-7s %s\n"
                        .formatted(word(check.outcome().verdict()), alone ? criterion.title() : check.title()));
            }
        }
        criteria.stream()
                .filter(criterion -> !criterion.failedChecks().isEmpty())
                .findFirst()
                .ifPresent(failed -> text.append(nextStep(report, failed)));
        return text.toString();
    }

    private static String nextStep(StudentReport report, CriterionScore failed) {
        CheckResult check = failed.failedChecks().get(0);
        CriterionScore alone = CriterionScore.of(
                failed.criterion(), failed.exercise(), BigDecimal.ZERO, BigDecimal.ZERO, List.of(check));
        return "\n  Next: " + check.title() + "\n\n" + TextReport.indented(TextReport.render(report, alone));
    }

    private static String word(Verdict verdict) {
        return switch (verdict) {
            case PASSED -> "PASSED";
            case NOT_WRITTEN -> "TO DO";
            default -> "FAILED";
        };
    }
}

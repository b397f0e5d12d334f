package gradekit.cli.score;

import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.List;

/**
 * The points for one criterion. Those that are neither earned nor undecided are lost.
 *
 * @param exercise the exercise's title
 * @param wonByEdits how much more was earned than by the program as it was handed in
 */
public record CriterionScore(
        Rubric.Criterion criterion,
        String exercise,
        BigDecimal earned,
        BigDecimal undecided,
        BigDecimal wonByEdits,
        List<CheckResult> checks,
        CriterionStatus status) {

    public static CriterionScore of(
            Rubric.Criterion criterion,
            String exercise,
            BigDecimal earned,
            BigDecimal undecided,
            List<CheckResult> checks) {
        return new CriterionScore(
                criterion,
                exercise,
                earned,
                undecided,
                BigDecimal.ZERO,
                checks,
                CriterionStatus.of(earned, undecided, criterion.points(), checks));
    }

    public String id() {
        return criterion.id();
    }

    public String title() {
        return criterion.title();
    }

    public boolean visible() {
        return criterion.visible();
    }

    public boolean isBonus() {
        return criterion.bonus();
    }

    public BigDecimal max() {
        return criterion.points();
    }

    public BigDecimal lost() {
        return max().subtract(earned).subtract(undecided);
    }

    /** Whether some points are left to a person. */
    public boolean isOpen() {
        return undecided.signum() > 0;
    }

    public String exerciseId() {
        return Rubric.exerciseOf(id());
    }

    public List<CheckResult> failedChecks() {
        return checks.stream()
                .filter(check -> check.verdict() != Verdict.PASSED)
                .toList();
    }

    boolean has(Verdict verdict) {
        return checks.stream().anyMatch(check -> check.verdict() == verdict);
    }

    /** Returns the same score with less detail for the student. The status is kept, since these checks may not show it. */
    CriterionScore withChecks(List<CheckResult> told) {
        return new CriterionScore(criterion, exercise, earned, undecided, wonByEdits, told, status);
    }

    CriterionScore withScore(BigDecimal newEarned, BigDecimal newUndecided, List<CheckResult> newChecks) {
        return of(criterion, exercise, newEarned, newUndecided, newChecks).withWonByEdits(wonByEdits);
    }

    CriterionScore withWonByEdits(BigDecimal won) {
        return new CriterionScore(criterion, exercise, earned, undecided, won, checks, status);
    }

    /** Returns the same score with all the points that were not earned left to a person. */
    CriterionScore reopened() {
        return withScore(earned, max().subtract(earned), checks);
    }
}

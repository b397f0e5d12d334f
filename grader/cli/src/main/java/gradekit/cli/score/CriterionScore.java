package gradekit.cli.score;

import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.List;

/** The points for one criterion. Those that are neither earned nor undecided are lost. */
public record CriterionScore(
        String id,
        String exercise,
        String title,
        String hint,
        boolean visible,
        BigDecimal earned,
        BigDecimal undecided,
        BigDecimal max,
        List<CheckResult> checks,
        Standing standing) {

    /** Returns a criterion on which nothing has been earned or tried. */
    public static CriterionScore blank(
            String id, String exercise, String title, String hint, boolean visible, BigDecimal max) {
        return new CriterionScore(
                id, exercise, title, hint, visible, BigDecimal.ZERO, BigDecimal.ZERO, max, List.of(), Standing.FAILED);
    }

    public BigDecimal lost() {
        return max.subtract(earned).subtract(undecided);
    }

    public List<CheckResult> failedChecks() {
        return checks.stream()
                .filter(check -> check.outcome().verdict() != Verdict.PASSED)
                .toList();
    }

    /** Changes how much is told. The standing stays, since the new checks may no longer show it. */
    public CriterionScore withDetail(String newHint, List<CheckResult> newChecks) {
        return new CriterionScore(id, exercise, title, newHint, visible, earned, undecided, max, newChecks, standing);
    }

    public CriterionScore withScore(BigDecimal newEarned, BigDecimal newUndecided, List<CheckResult> newChecks) {
        Standing now = Standing.of(newEarned, newUndecided, max, newChecks);
        return new CriterionScore(id, exercise, title, hint, visible, newEarned, newUndecided, max, newChecks, now);
    }
}

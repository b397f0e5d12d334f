package gradekit.cli.result;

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
        List<CheckResult> checks) {

    public BigDecimal lost() {
        return max.subtract(earned).subtract(undecided);
    }

    public List<CheckResult> failedChecks() {
        return checks.stream()
                .filter(check -> check.outcome().verdict() != Verdict.PASSED)
                .toList();
    }

    public CriterionScore withDetail(String newHint, List<CheckResult> newChecks) {
        return new CriterionScore(id, exercise, title, newHint, visible, earned, undecided, max, newChecks);
    }

    public CriterionScore withPoints(BigDecimal newEarned, BigDecimal newUndecided) {
        return new CriterionScore(id, exercise, title, hint, visible, newEarned, newUndecided, max, checks);
    }
}

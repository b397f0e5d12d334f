package gradekit.cli.score;

import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.List;

/** How one criterion went, in the word that a report shows. */
public enum CriterionStatus {
    PASSED,
    /** Some of the points were earned. */
    PARTLY,
    FAILED,
    TO_DO,
    REVIEW,
    /** The grader failed. */
    NOT_GRADED;

    static CriterionStatus of(BigDecimal earned, BigDecimal undecided, BigDecimal max, List<CheckResult> checks) {
        List<Verdict> verdicts =
                checks.stream().map(check -> check.outcome().verdict()).toList();
        List<Verdict> failures =
                verdicts.stream().filter(it -> it != Verdict.PASSED).distinct().toList();
        if (failures.contains(Verdict.GRADER_FAULT)) {
            return NOT_GRADED;
        }
        if (undecided.signum() > 0) {
            return REVIEW;
        }
        if (!failures.isEmpty()) {
            if (earned.signum() > 0) {
                return PARTLY;
            }
            return failures.equals(List.of(Verdict.NOT_WRITTEN)) ? TO_DO : FAILED;
        }
        // A criterion for practice has no points, so only its checks can show that it passed.
        if (earned.signum() == 0 && (max.signum() > 0 || verdicts.isEmpty())) {
            return FAILED;
        }
        return earned.compareTo(max) == 0 ? PASSED : PARTLY;
    }

    public String label() {
        return name().replace('_', ' ');
    }
}

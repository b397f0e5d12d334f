package gradekit.cli.score;

import static java.util.stream.Collectors.toCollection;

import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
        Set<Verdict> failures = checks.stream().map(CheckResult::verdict).collect(toCollection(HashSet::new));
        failures.remove(Verdict.PASSED);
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
            return failures.equals(Set.of(Verdict.NOT_WRITTEN)) ? TO_DO : FAILED;
        }
        // A criterion for practice has no points, so only its checks can show that it passed.
        if (earned.signum() == 0 && (max.signum() > 0 || checks.isEmpty())) {
            return FAILED;
        }
        return earned.compareTo(max) == 0 ? PASSED : PARTLY;
    }

    public String label() {
        return name().replace('_', ' ');
    }
}

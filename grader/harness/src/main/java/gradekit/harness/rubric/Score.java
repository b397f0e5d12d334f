package gradekit.harness.rubric;

import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;

/** What the outcomes of a criterion's checks are worth. Points that are neither earned nor undecided are lost. */
public record Score(BigDecimal earned, BigDecimal undecided) {
    private static final BigDecimal CENT = new BigDecimal("0.01");

    /** Turns outcomes into points, for grades and for the search for slips. Each check has an equal share. */
    public static Score of(BigDecimal max, List<Outcome> outcomes) {
        BigDecimal earned = share(max, outcomes, outcome -> isOpen(outcome) ? Credit.NONE : outcome.credit());
        BigDecimal open = share(max, outcomes, outcome -> isOpen(outcome) ? Credit.FULL : Credit.NONE);
        // Rounding must not turn a failure into full marks, nor an open question into none.
        if (outcomes.stream().anyMatch(outcome -> outcome.verdict() != Verdict.PASSED)) {
            earned = earned.min(max.subtract(CENT)).max(BigDecimal.ZERO);
        }
        if (outcomes.stream().anyMatch(Score::isOpen)) {
            open = open.max(CENT).min(max.subtract(earned));
        }
        return new Score(earned, open);
    }

    private static boolean isOpen(Outcome outcome) {
        return outcome.verdict().undecided();
    }

    private static BigDecimal share(BigDecimal max, List<Outcome> outcomes, Function<Outcome, Credit> credit) {
        Credit mean = Credit.mean(outcomes.stream().map(credit).toList());
        return max.multiply(BigDecimal.valueOf(mean.part()))
                .divide(BigDecimal.valueOf(mean.whole()), 2, RoundingMode.HALF_UP);
    }
}

package gradekit.harness.slips;

import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Score;
import gradekit.harness.rubric.SlipPolicy;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What a search is after.
 *
 * @param points the exercise's, of which a slip costs a share
 * @param criteria those that have both points and checks
 */
public record Goal(SlipPolicy policy, BigDecimal points, List<Criterion> criteria) {
    private static final Outcome NOT_RUN = Outcome.fault("got no result for this check");

    public record Criterion(double points, List<String> checks) {
        double earned(Map<String, Outcome> outcomes) {
            List<Outcome> own = checks.stream()
                    .map(it -> outcomes.getOrDefault(it, NOT_RUN))
                    .toList();
            return Score.of(BigDecimal.valueOf(points), own).earned().doubleValue();
        }

        /** Returns the points that ran and were lost. Those of a stub, and those left to a person, are not. */
        double lost(Map<String, Outcome> outcomes) {
            return points - earned(outcomes) - share(outcomes, it -> it.undecided() || it == Verdict.NOT_WRITTEN);
        }

        double share(Map<String, Outcome> outcomes, Predicate<Verdict> kind) {
            return points * mean(outcomes, it -> kind.test(it.verdict()) ? 1 : 0);
        }

        List<String> failed(Map<String, Outcome> outcomes) {
            return checks.stream()
                    .filter(it -> !Outcome.PASSED.equals(outcomes.get(it)))
                    .toList();
        }

        private double mean(Map<String, Outcome> outcomes, ToDoubleFunction<Outcome> value) {
            return checks.stream()
                            .map(outcomes::get)
                            .filter(Objects::nonNull)
                            .mapToDouble(value)
                            .sum()
                    / checks.size();
        }
    }

    /** Whether an edit could raise the score of a program with these outcomes. */
    public boolean isWorthASearch(Map<String, Outcome> outcomes) {
        Set<Verdict> fixable = Set.of(Verdict.DOES_NOT_COMPILE, Verdict.CANNOT_JUDGE, Verdict.NOT_WRITTEN);
        return share(outcomes, Verdict.GRADER_FAULT::equals) == 0
                && (share(outcomes, fixable::contains) > 0 || lost(outcomes) > cost(Slip.Kind.LOGIC));
    }

    public List<String> checks() {
        return criteria.stream().flatMap(it -> it.checks.stream()).toList();
    }

    double cost(Slip.Kind kind) {
        // A gain must be more than the cost, and not by a rounding error.
        return kind.cost(policy, points).doubleValue() + 1e-6;
    }

    double earned(Map<String, Outcome> outcomes) {
        return criteria.stream().mapToDouble(it -> it.earned(outcomes)).sum();
    }

    double lost(Map<String, Outcome> outcomes) {
        return criteria.stream().mapToDouble(it -> it.lost(outcomes)).sum();
    }

    double share(Map<String, Outcome> outcomes, Predicate<Verdict> kind) {
        return criteria.stream().mapToDouble(it -> it.share(outcomes, kind)).sum();
    }

    boolean allows(Draft draft) {
        boolean logicPays = policy.logic().doubleValue() < 100;
        return draft.slips().size() <= policy.most()
                && (logicPays || draft.slips().stream().noneMatch(it -> it.kind() == Slip.Kind.LOGIC));
    }
}

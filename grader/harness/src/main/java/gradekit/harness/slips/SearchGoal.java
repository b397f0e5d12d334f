package gradekit.harness.slips;

import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Score;
import gradekit.harness.rubric.SlipPolicy;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a search is after.
 *
 * @param points the exercise's, of which a slip costs a share
 * @param criteria those that have both points and checks
 * @param ruleOff the title of a rule that is not tried, so that a benchmark can tell what it wins; mostly empty
 */
public record SearchGoal(SlipPolicy policy, BigDecimal points, List<Criterion> criteria, String ruleOff) {
    static final Outcome NOT_RUN = Outcome.fault("got no result for this check");
    /** Points come in hundredths, so a smaller gain is an error of floating point. */
    static final double ROUNDING = 1e-6;

    public SearchGoal(SlipPolicy policy, BigDecimal points, List<Criterion> criteria) {
        this(policy, points, criteria, "");
    }

    public record Criterion(double points, List<String> checks) {
        double earned(Map<String, Outcome> outcomes) {
            return Score.of(BigDecimal.valueOf(points), outcomesAmong(outcomes))
                    .earned()
                    .doubleValue();
        }

        double share(Map<String, Outcome> outcomes, Predicate<Verdict> kind) {
            long count = outcomesAmong(outcomes).stream()
                    .map(Outcome::verdict)
                    .filter(kind)
                    .count();
            return points * count / checks.size();
        }

        List<Outcome> outcomesAmong(Map<String, Outcome> all) {
            return checks.stream()
                    .map(check -> all.getOrDefault(check, NOT_RUN))
                    .toList();
        }
    }

    /** Whether an edit could raise the score of a program with these outcomes, or explain what it has lost. */
    public boolean isWorthASearch(Map<String, Outcome> outcomes) {
        Set<Verdict> fixable = Set.of(Verdict.DOES_NOT_COMPILE, Verdict.CANNOT_JUDGE, Verdict.NOT_WRITTEN);
        return share(outcomes, Verdict.GRADER_FAULT::equals) == 0
                && (share(outcomes, fixable::contains) > 0 || lost(outcomes) > ROUNDING);
    }

    public List<String> checks() {
        return criteria.stream().flatMap(criterion -> criterion.checks.stream()).toList();
    }

    /** Whether the checks that ran have lost more than the cheapest slip costs. */
    boolean isWorthAnEdit(Map<String, Outcome> outcomes) {
        return lost(outcomes) > Math.min(cost(Slip.Kind.NAME), cost(Slip.Kind.LOGIC)) + ROUNDING;
    }

    /** Whether a logic edit could win more than it costs. One that repeats an earlier slip costs nothing. */
    boolean canAffordLogic(TriedDraft tried) {
        double notEarned = criteria.stream().mapToDouble(Criterion::points).sum() - tried.earned();
        return notEarned > cost(Slip.Kind.LOGIC) + ROUNDING || hasLogicSlip(tried.draft());
    }

    boolean allows(Draft draft) {
        return draft.slips().size() <= policy.most()
                && draft.slips().stream().map(Slip::title).noneMatch(ruleOff::equals)
                && (policy.logic().doubleValue() < 100 || !hasLogicSlip(draft));
    }

    List<String> firstOfEachCriterion(List<String> checks) {
        return criteria.stream()
                .flatMap(criterion ->
                        criterion.checks.stream().filter(checks::contains).limit(1))
                .toList();
    }

    double cost(Draft draft) {
        return draft.slips().stream().mapToDouble(slip -> cost(slip.kind())).sum();
    }

    double earned(Map<String, Outcome> outcomes) {
        return criteria.stream()
                .mapToDouble(criterion -> criterion.earned(outcomes))
                .sum();
    }

    /** Returns the points that were lost in checks that ran. Those of a stub, and those left to a person, do not count. */
    double lost(Map<String, Outcome> outcomes) {
        return share(outcomes, verdict -> !verdict.undecided() && verdict != Verdict.NOT_WRITTEN) - earned(outcomes);
    }

    /** Returns the points of the checks that ended in a certain way. */
    double share(Map<String, Outcome> outcomes, Predicate<Verdict> kind) {
        return criteria.stream()
                .mapToDouble(criterion -> criterion.share(outcomes, kind))
                .sum();
    }

    private double cost(Slip.Kind kind) {
        return kind.cost(policy, points).doubleValue();
    }

    private static boolean hasLogicSlip(Draft draft) {
        return draft.slips().stream().anyMatch(slip -> slip.kind() == Slip.Kind.LOGIC);
    }
}

package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;

import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Score;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A draft, with how it did in all the checks, and the members that those looked for. */
record TriedDraft(SearchGoal goal, Draft draft, Map<String, Outcome> outcomes, Set<WantedMember> wanted) {

    /** Compiles a draft and runs all the checks on it. */
    static Optional<TriedDraft> run(Draft draft, SearchGoal goal, Judge judge) throws IOException {
        return judge.build(draft)
                .flatMap(build -> judge.score(build, goal.checks()))
                .map(results -> new TriedDraft(goal, draft, results.outcomes(), results.wanted()));
    }

    double earned() {
        return goal.earned(outcomes);
    }

    double undecided() {
        return goal.share(outcomes, Verdict::undecided);
    }

    /** Returns the points after the cost of the slips. Points that go to a person count for half. */
    double worth() {
        return earned() + undecided() / 2 - goal.cost(draft) - chargeForLeftOut();
    }

    boolean beats(@Nullable TriedDraft other) {
        return other == null || worth() > other.worth() + SearchGoal.ROUNDING;
    }

    private double chargeForLeftOut() {
        if (draft.leftOut().isEmpty()) {
            return 0;
        }
        List<Draft.Loss> losses = goal.criteria().stream().map(this::lossIn).toList();
        return draft.chargeForLeftOut(Slip.Kind.COMPILE.cost(goal.policy(), goal.points()), losses)
                .doubleValue();
    }

    private Draft.Loss lossIn(SearchGoal.Criterion criterion) {
        List<Outcome> explained =
                criterion.outcomesAmong(outcomes).stream().map(draft::explain).toList();
        BigDecimal points = BigDecimal.valueOf(criterion.points());
        Score score = Score.of(points, explained);
        return new Draft.Loss(
                points.subtract(score.earned()).subtract(score.undecided()),
                explained.stream().anyMatch(outcome -> outcome.verdict() == Verdict.DOES_NOT_COMPILE));
    }

    Outcome outcome(String check) {
        return outcomes.getOrDefault(check, SearchGoal.NOT_RUN);
    }

    boolean passes(String check) {
        return outcome(check).equals(Outcome.PASSED);
    }

    List<String> failing(List<String> checks) {
        return checks.stream().filter(check -> !passes(check)).toList();
    }

    boolean passesAll(List<String> checks) {
        return checks.stream().allMatch(this::passes);
    }

    boolean passesAll() {
        return passesAll(goal.checks());
    }

    /** Returns the checks of the criteria that pass in full here, and did not in an earlier draft. */
    List<String> criteriaFixedSince(TriedDraft before) {
        return goal.criteria().stream()
                .map(SearchGoal.Criterion::checks)
                .filter(checks -> passesAll(checks) && !before.passesAll(checks))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether another outcome of a check earns more than this draft's. */
    boolean isBeatenBy(String check, Outcome other) {
        Credit own = outcome(check).credit();
        return (double) other.credit().part() / other.credit().whole() > (double) own.part() / own.whole();
    }

    boolean breaksACheckOf(TriedDraft before) {
        return goal.checks().stream().anyMatch(check -> isBeatenBy(check, before.outcome(check)));
    }

    /** Returns this as it would be with one more slip, if that made these checks pass. */
    TriedDraft hoping(Slip slip, List<String> checks) {
        Map<String, Outcome> hoped = new HashMap<>(outcomes);
        checks.forEach(check -> hoped.put(check, Outcome.PASSED));
        return new TriedDraft(goal, draft.recording(slip), hoped, wanted);
    }

    TriedDraft withDraft(Draft other) {
        return new TriedDraft(goal, other, outcomes, wanted);
    }

    /** Records the edit that led here from an earlier draft, together with a failure that it has fixed. */
    TriedDraft reachedFrom(TriedDraft before, SourceEdit edit) {
        return withDraft(before.draft.with(edit, before.failureFixedIn(this)));
    }

    /** Returns one of this draft's failures, from the criterion in which the other gains the most. */
    @Nullable
    Failure failureFixedIn(TriedDraft other) {
        return goal.criteria().stream()
                .sorted(comparingDouble(criterion -> criterion.earned(outcomes) - criterion.earned(other.outcomes)))
                .flatMap(criterion -> criterion.checks().stream())
                .filter(other::passes)
                .flatMap(check -> Stream.ofNullable(outcome(check).failure()))
                .findFirst()
                .orElse(null);
    }
}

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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A draft, with how it did in all the checks, and the members that those looked for. */
record TriedDraft(SearchGoal goal, Draft draft, Map<String, Outcome> outcomes, Set<WantedMember> wanted) {

    static Optional<TriedDraft> of(Draft draft, SearchGoal goal, Judge judge) throws IOException {
        return judge.build(draft)
                .flatMap(it -> judge.open(it, Judge.Purpose.SCORE))
                .map(opened -> {
                    try (Judge.Trial trial = opened) {
                        return new TriedDraft(goal, draft, trial.run(goal.checks()), trial.wanted());
                    }
                });
    }

    double earned() {
        return goal.earned(outcomes);
    }

    double undecided() {
        return goal.share(outcomes, Verdict::undecided);
    }

    /** Returns the points after the cost of the slips. Points that go to a person count for half. */
    double worth() {
        return earned() + undecided() / 2 - goal.cost(draft) - costOfLeftOut();
    }

    private double costOfLeftOut() {
        List<Draft.Loss> losses = goal.criteria().stream().map(this::lossIn).toList();
        return draft.chargeForLeftOut(Slip.Kind.COMPILE.cost(goal.policy(), goal.points()), losses)
                .doubleValue();
    }

    private Draft.Loss lossIn(SearchGoal.Criterion criterion) {
        List<Outcome> explained = criterion.checks().stream()
                .map(this::outcome)
                .map(draft::explain)
                .toList();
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

    boolean passesAll() {
        return failing(goal.checks()).isEmpty();
    }

    long passedCriteria() {
        return goal.criteria().stream()
                .filter(it -> failing(it.checks()).isEmpty())
                .count();
    }

    /** Whether another outcome of a check earns more than this draft's. */
    boolean isBeatenBy(String check, Outcome other) {
        Credit own = outcome(check).credit();
        return (double) other.credit().part() / other.credit().whole() > (double) own.part() / own.whole();
    }

    TriedDraft withDraft(Draft other) {
        return new TriedDraft(goal, other, outcomes, wanted);
    }

    /** Records with the edit that led here a failure that it has fixed. */
    TriedDraft explaining(TriedDraft before, SourceEdit edit) {
        return withDraft(before.draft.with(edit, before.failureFixedIn(this)));
    }

    /** Returns one of this draft's failures, from the criterion in which the other gains the most. */
    @Nullable
    Failure failureFixedIn(TriedDraft other) {
        return goal.criteria().stream()
                .sorted(comparingDouble(it -> it.earned(outcomes) - it.earned(other.outcomes)))
                .flatMap(it -> it.checks().stream())
                .filter(other::passes)
                .map(check -> outcome(check).failure())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}

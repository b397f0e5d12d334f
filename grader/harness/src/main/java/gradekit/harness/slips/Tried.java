package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Wanted;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A draft, with how it did in all the checks, and the members that those looked for. */
record Tried(Goal goal, Draft draft, Map<String, Outcome> outcomes, Set<Wanted> wanted) {

    static Optional<Tried> of(Draft draft, Goal goal, Judge judge) throws IOException {
        return judge.open(draft, Judge.Purpose.SCORE).map(opened -> {
            try (Judge.Trial trial = opened) {
                return new Tried(goal, draft, trial.run(goal.checks()), trial.wanted());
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
        return earned()
                + undecided() / 2
                - draft.slips().stream().mapToDouble(it -> goal.cost(it.kind())).sum();
    }

    boolean passesAll() {
        return goal.criteria().stream().allMatch(it -> it.failed(outcomes).isEmpty());
    }

    /** Records with the edit that led here a failure that it has fixed. */
    Tried explaining(Tried before, Edit edit) {
        return new Tried(goal, before.draft.with(edit, before.failureFixedIn(outcomes)), outcomes, wanted);
    }

    // It is taken from the criterion that gains the most.
    private @Nullable Failure failureFixedIn(Map<String, Outcome> other) {
        return goal.criteria().stream()
                .sorted(comparingDouble(it -> it.earned(outcomes) - it.earned(other)))
                .flatMap(it -> it.failed(outcomes).stream())
                .filter(check -> Outcome.PASSED.equals(other.get(check)))
                .flatMap(check -> Stream.ofNullable(outcomes.get(check)))
                .map(Outcome::failure)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}

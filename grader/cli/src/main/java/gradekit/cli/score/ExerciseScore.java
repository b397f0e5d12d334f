package gradekit.cli.score;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.rubric.SlipPolicy;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.Slip;
import gradekit.harness.slips.Suggestion;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One exercise's part of a grade: the better of the program as handed in, and the edited one less its slips.
 *
 * @param findings those of the program that counts
 * @param suggestion an edit that earns nothing unless staff accept it
 */
record ExerciseScore(
        List<CriterionScore> criteria,
        List<SlipCost> slips,
        ExerciseFindings findings,
        @Nullable Suggestion suggestion) {

    /** The scorer turns findings into criteria. It first passes each outcome through a function that may reword it. */
    static ExerciseScore of(
            Exercise exercise,
            Rubric rubric,
            ExerciseRuns runs,
            BiFunction<ExerciseFindings, UnaryOperator<Outcome>, List<CriterionScore>> scorer) {
        ExerciseScore score = new ExerciseScore(
                scorer.apply(runs.handedIn(), UnaryOperator.identity()), List.of(), runs.handedIn(), null);
        SlipPolicy policy = rubric.slips();
        if (policy == null) {
            return score;
        }
        Draft draft = runs.search().best();
        ExerciseFindings edited = runs.edited();
        if (draft != null && edited != null) {
            score = score.orEdited(
                    scorer.apply(edited, draft::explain),
                    edited,
                    draft,
                    exercise.id(),
                    kind -> kind.cost(policy, rubric.max(exercise)));
        }
        // A program that does not compile, or whose search broke off, may be nearly right, so a person decides.
        boolean nothingCompiles = earned(score.criteria).compareTo(Points.sum(score.slips, SlipCost::cost)) <= 0
                && score.criteria.stream().anyMatch(criterion -> criterion.has(Verdict.DOES_NOT_COMPILE));
        List<CriterionScore> criteria =
                nothingCompiles || !runs.search().unfinished().isEmpty()
                        ? score.criteria.stream().map(CriterionScore::reopened).toList()
                        : score.criteria;
        // A suggestion builds on the draft, so it holds only if the draft counts.
        boolean draftCounts = edited == null || edited.equals(score.findings);
        return new ExerciseScore(
                criteria, score.slips, score.findings, draft != null && draftCounts ? draft.suggestion() : null);
    }

    private ExerciseScore orEdited(
            List<CriterionScore> after,
            ExerciseFindings edited,
            Draft draft,
            String exercise,
            Function<Slip.Kind, BigDecimal> cost) {
        List<CriterionScore> compared = IntStream.range(0, after.size())
                .mapToObj(i -> after.get(i)
                        .withWonByEdits(
                                after.get(i).earned().subtract(criteria.get(i).earned())))
                .toList();
        // An edit can pass by luck, so the student is also told what is known about the program without it.
        String mistakes = findings.mistakes().stream()
                .filter(mistake -> !edited.mistakes().contains(mistake))
                .map(Mistake::explanation)
                .collect(joining(" "));
        List<SlipCost> costs = new ArrayList<>(draft.slips().stream()
                .map(slip -> new SlipCost(
                        exercise,
                        slip.hinting(slip.kind() == Slip.Kind.LOGIC ? mistakes : ""),
                        cost.apply(slip.kind())))
                .toList());
        List<Draft.Loss> losses = after.stream()
                .map(criterion -> new Draft.Loss(criterion.lost(), criterion.has(Verdict.DOES_NOT_COMPILE)))
                .toList();
        BigDecimal rest = draft.chargeForLeftOut(cost.apply(Slip.Kind.COMPILE), losses);
        draft.leftOut().stream()
                .filter(method -> rest.signum() > 0)
                .findFirst()
                .ifPresent(method -> costs.add(new SlipCost(exercise, method.asSlip(), rest)));
        BigDecimal won = earned(after).subtract(earned(criteria));
        boolean ranAsItWas = criteria.stream()
                .noneMatch(criterion -> criterion.has(Verdict.DOES_NOT_COMPILE)
                        || criterion.has(Verdict.CANNOT_JUDGE)
                        || criterion.has(Verdict.NOT_WRITTEN));
        // Where the program did not run as it was, the edited one tells the student more, even for the same score.
        boolean better = ranAsItWas ? won.compareTo(Points.sum(costs, SlipCost::cost)) > 0 : won.signum() >= 0;
        return better ? new ExerciseScore(compared, SlipCost.capped(costs, compared), edited, null) : this;
    }

    private static BigDecimal earned(List<CriterionScore> criteria) {
        return Points.sum(criteria, CriterionScore::earned);
    }
}

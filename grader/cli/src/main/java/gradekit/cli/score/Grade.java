package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.Mistake;
import gradekit.harness.slips.Suggestion;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One student's result.
 *
 * @param refusal why nothing could be graded; empty if something could
 * @param criteria where there are slips, those of the edited program
 * @param searches what the search for slips came to, by the exercise's id; for staff alone
 */
public record Grade(
        Student student,
        Status status,
        String refusal,
        List<CriterionScore> criteria,
        List<SlipCost> slips,
        List<Mistake> mistakes,
        List<String> notes,
        List<GradedFile> files,
        Map<String, Search> searches,
        AppliedDecisions decisions) {

    /**
     * What staff may want to know of a search for slips.
     *
     * @param unfinished why it broke off; empty if it did not
     * @param suggestion an edit that earns nothing unless staff accept it
     */
    public record Search(String unfinished, @Nullable Suggestion suggestion) {}

    public Optional<CriterionScore> criterion(String id) {
        return criteria.stream().filter(score -> score.id().equals(id)).findFirst();
    }

    public List<CriterionScore> criteriaOf(String exerciseId) {
        return criteria.stream()
                .filter(score -> score.exerciseId().equals(exerciseId))
                .toList();
    }

    /** Returns the score, if it is settled. Undecided points never pass for a zero. */
    public Optional<BigDecimal> score() {
        return status == Status.GRADED ? Optional.of(soFar()) : Optional.empty();
    }

    /** Returns the points that are certain, after slips, lateness and decisions. */
    public BigDecimal soFar() {
        return requireNonNullElse(decisions.total(), afterSlips());
    }

    public BigDecimal earned() {
        return Points.sum(criteria, CriterionScore::earned);
    }

    public BigDecimal afterSlips() {
        return earned().subtract(Points.sum(slips, SlipCost::cost));
    }

    public BigDecimal undecided() {
        return status == Status.GRADED ? BigDecimal.ZERO : Points.sum(criteria, CriterionScore::undecided);
    }

    /** Returns the maximum. With a bonus, a score may be higher. */
    public BigDecimal max() {
        return Points.sum(criteria, CriterionScore::max).subtract(bonus());
    }

    /** Returns the points that can be earned on top of the maximum. */
    public BigDecimal bonus() {
        return Points.sum(criteria, score -> score.isBonus() ? score.max() : BigDecimal.ZERO);
    }

    /** Whether a criterion costs nothing: it has no points, and no other needs it. */
    public boolean isPractice(CriterionScore criterion) {
        return criterion.max().signum() == 0
                && criteria.stream()
                        .noneMatch(other -> other.criterion().needs().contains(criterion.id()));
    }

    public Grade withCriteria(List<CriterionScore> others) {
        List<SlipCost> capped = SlipCost.capped(slips, others);
        return new Grade(student, status, refusal, others, capped, mistakes, notes, files, searches, decisions);
    }

    /** Returns the grade of one criterion alone. For a visible one it names no mistakes, since hidden checks find those. */
    public Grade only(CriterionScore criterion) {
        List<Mistake> named = criterion.visible() ? List.of() : mistakes;
        return new Grade(
                student,
                status,
                "",
                List.of(criterion),
                List.of(),
                named,
                List.of(),
                files,
                Map.of(),
                AppliedDecisions.NONE);
    }

    /** Returns the same grade for a partner. */
    public Grade sharedWith(Student partner) {
        return new Grade(partner, status, refusal, criteria, slips, mistakes, notes, files, searches, decisions);
    }

    public Grade decided(Status now, AppliedDecisions made) {
        return new Grade(student, now, refusal, criteria, slips, mistakes, notes, files, searches, made);
    }
}

package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.Mistake;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One student's result.
 *
 * @param refusal why nothing could be graded; empty if something could
 * @param criteria where there are slips, those of the edited program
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
        Decisions decisions) {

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

    public BigDecimal max() {
        return Points.sum(criteria, CriterionScore::max);
    }

    public Grade withCriteria(List<CriterionScore> others) {
        return new Grade(
                student, status, refusal, others, SlipCost.capped(slips, others), mistakes, notes, files, decisions);
    }

    /** Returns one criterion alone. A visible one says nothing that a hidden check found. */
    public Grade only(CriterionScore criterion) {
        List<Mistake> named = criterion.visible() ? List.of() : mistakes;
        return new Grade(student, status, "", List.of(criterion), List.of(), named, List.of(), files, Decisions.NONE);
    }

    /** Returns the same grade for a partner. */
    public Grade sharedWith(Student partner) {
        return new Grade(partner, status, refusal, criteria, slips, mistakes, notes, files, decisions);
    }

    public Grade decided(Status now, Decisions made) {
        return new Grade(student, now, refusal, criteria, slips, mistakes, notes, files, made);
    }
}

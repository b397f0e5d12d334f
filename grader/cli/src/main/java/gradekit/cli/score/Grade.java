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
 */
public record Grade(
        Student student,
        Status status,
        String refusal,
        List<CriterionScore> criteria,
        List<Mistake> mistakes,
        List<String> notes,
        List<GradedFile> files,
        Decisions decisions) {

    /** Returns the score, if it is settled. Undecided points never pass for a zero. */
    public Optional<BigDecimal> score() {
        return status == Status.GRADED
                ? Optional.of(requireNonNullElse(decisions.total(), earned()))
                : Optional.empty();
    }

    public BigDecimal earned() {
        return Points.sum(criteria, CriterionScore::earned);
    }

    public BigDecimal undecided() {
        return status == Status.GRADED ? BigDecimal.ZERO : Points.sum(criteria, CriterionScore::undecided);
    }

    public BigDecimal max() {
        return Points.sum(criteria, CriterionScore::max);
    }

    public Grade withCriteria(List<CriterionScore> others) {
        return new Grade(student, status, refusal, others, mistakes, notes, files, decisions);
    }
}

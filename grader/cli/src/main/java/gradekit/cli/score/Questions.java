package gradekit.cli.score;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what a person should look at in a grade. */
final class Questions {
    private Questions() {}

    static List<Question> about(Grade grade) {
        List<Question> questions = new ArrayList<>(grade.decisions().questions());
        Set<String> handled = new HashSet<>(grade.decisions().settled());
        questions.stream()
                .filter(Question::holdsTheScoreBack)
                .map(Question::criterion)
                .forEach(handled::add);
        // A total that is set answers what the checks left open. It is no sign that anyone has done the marking.
        raisedByChecks(grade).stream()
                .filter(question -> !handled.contains(question.criterion()))
                .filter(question -> !grade.decisions().totalIsSet() || question.kind() == Question.Kind.MANUAL)
                .forEach(questions::add);
        return questions;
    }

    private static List<Question> raisedByChecks(Grade grade) {
        if (!grade.refusal().isEmpty() && grade.status() != Status.GRADED) {
            return List.of(Question.of(Question.Kind.RESULT, Decision.TOTAL, grade.refusal()));
        }
        List<Question> questions = new ArrayList<>();
        // What goes wrong in the same way at the same line is one question, whichever call got there.
        Map<String, String> asked = new HashMap<>();
        for (CriterionScore score : grade.criteria()) {
            Optional<String> text = score.checks().stream()
                    .filter(check -> check.verdict().undecided() || check.verdict() == Verdict.DOES_NOT_COMPILE)
                    .map(check -> requireNonNull(check.outcome().failure()))
                    .findFirst()
                    .filter(failure -> score.max().signum() > 0)
                    .map(failure -> failure.line() == null
                            ? failure.sentence()
                            : asked.computeIfAbsent(failure.line() + failure.actual(), unused -> failure.sentence()))
                    .or(() -> score.isOpen() ? Optional.of(whyOpen(score, grade)) : largeLoss(score, grade));
            if (text.isPresent() && score.criterion().manual()) {
                questions.add(Question.of(
                        Question.Kind.MANUAL, score.id(), "\"" + score.title() + "\" is scored by a person."));
            } else {
                text.ifPresent(words -> questions.add(Question.of(Question.Kind.RESULT, score.id(), words)));
            }
        }
        return questions;
    }

    private static String whyOpen(CriterionScore score, Grade grade) {
        Grade.Search search = grade.searches().get(score.exerciseId());
        return search == null || search.unfinished().isEmpty()
                ? "Too little of " + score.exercise() + " compiles to tell what this criterion has earned."
                : "The search for slips broke off.";
    }

    // Parts that are not written yet explain their own loss, so only what was written is measured.
    private static Optional<String> largeLoss(CriterionScore score, Grade grade) {
        List<CriterionScore> exercise = grade.criteriaOf(score.exerciseId()).stream()
                .filter(other -> other.max().signum() > 0 && !other.criterion().manual())
                .toList();
        List<CriterionScore> written = exercise.stream()
                .filter(other -> !other.has(Verdict.NOT_WRITTEN) && !other.has(Verdict.DOES_NOT_COMPILE))
                .filter(other -> !other.checks().isEmpty())
                .toList();
        BigDecimal slips = Points.sum(
                grade.slips(), slip -> slip.exercise().equals(score.exerciseId()) ? slip.cost() : BigDecimal.ZERO);
        double max = Points.sum(exercise, CriterionScore::max).doubleValue();
        boolean large = Points.sum(exercise, CriterionScore::lost).add(slips).doubleValue() > max / 2
                && Points.sum(written, CriterionScore::lost).doubleValue() >= max / 4;
        boolean lookedAt = exercise.stream()
                .map(CriterionScore::id)
                .anyMatch(grade.decisions().settled()::contains);
        return large && !lookedAt && score.lost().signum() > 0 && written.contains(score)
                ? Optional.of(score.exercise() + " earns under half of its points. Is that fair for this work?")
                : Optional.empty();
    }
}

package gradekit.cli.score;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what a person should look at in a grade. */
final class Questions {
    private Questions() {}

    static List<Question> about(Grade grade) {
        AppliedDecisions decisions = grade.decisions();
        Set<String> handled = new HashSet<>(decisions.settled());
        decisions.questions().stream()
                .filter(question -> !question.kind().isOnlyAReminder())
                .forEach(question -> handled.add(question.criterion()));
        // A total that is set answers what the checks left open. It is no sign that anyone has done the marking.
        boolean totalIsSet = decisions.settled().contains(AppliedDecisions.TOTAL);
        Stream<Question> raised = raised(grade).stream()
                .filter(question -> !handled.contains(question.criterion()))
                .filter(question -> !totalIsSet || question.kind() == Question.Kind.MANUAL);
        return Stream.concat(decisions.questions().stream(), raised).toList();
    }

    private static List<Question> raised(Grade grade) {
        if (!grade.refusal().isEmpty() && grade.status() != Status.GRADED) {
            return List.of(Question.of(Question.Kind.RESULT, AppliedDecisions.TOTAL, grade.refusal()));
        }
        List<Question> questions = new ArrayList<>();
        // What goes wrong in the same way at the same line is one question, whichever call got there.
        Map<String, String> asked = new HashMap<>();
        Map<String, List<CriterionScore>> exercises = grade.criteria().stream()
                .filter(it -> it.max().signum() > 0 && !it.criterion().manual())
                .collect(groupingBy(it -> Rubric.exerciseOf(it.id())));
        for (CriterionScore criterion :
                grade.criteria().stream().filter(it -> it.max().signum() > 0).toList()) {
            List<CriterionScore> exercise = exercises.getOrDefault(Rubric.exerciseOf(criterion.id()), List.of());
            Question.Kind kind = criterion.criterion().manual() ? Question.Kind.MANUAL : Question.Kind.RESULT;
            criterion.failedChecks().stream()
                    .map(CheckResult::outcome)
                    .filter(it -> it.verdict().undecided() || it.verdict() == Verdict.DOES_NOT_COMPILE)
                    .map(it -> requireNonNull(it.failure()))
                    .findFirst()
                    .map(it -> it.line() == null
                            ? it.sentence()
                            : asked.computeIfAbsent(it.line() + it.actual(), unused -> it.sentence()))
                    .or(() -> Optional.of(whyOpen(criterion, grade))
                            .filter(it -> criterion.undecided().signum() > 0))
                    .or(() -> largeLoss(criterion, exercise, grade))
                    .ifPresent(text -> questions.add(Question.of(kind, criterion.id(), text)));
        }
        return questions;
    }

    private static String whyOpen(CriterionScore criterion, Grade grade) {
        return grade.searchOf(criterion).unfinished().isEmpty()
                ? "Too little of " + criterion.exercise() + " compiles to tell what this criterion has earned."
                : "The search for slips broke off.";
    }

    // Parts that are not written yet explain their own loss, so only what was written is measured.
    private static Optional<String> largeLoss(CriterionScore criterion, List<CriterionScore> exercise, Grade grade) {
        String id = Rubric.exerciseOf(criterion.id());
        List<CriterionScore> written = exercise.stream()
                .filter(it -> !it.has(Verdict.NOT_WRITTEN)
                        && !it.has(Verdict.DOES_NOT_COMPILE)
                        && !it.checks().isEmpty())
                .toList();
        BigDecimal slips = Points.sum(grade.slips(), it -> it.exercise().equals(id) ? it.cost() : BigDecimal.ZERO);
        BigDecimal max = Points.sum(exercise, CriterionScore::max);
        BigDecimal kept =
                max.subtract(Points.sum(exercise, CriterionScore::lost)).subtract(slips);
        boolean large = kept.doubleValue() < max.doubleValue() / 2
                && Points.sum(written, CriterionScore::lost).doubleValue() >= max.doubleValue() / 4;
        boolean looked =
                exercise.stream().anyMatch(it -> grade.decisions().settled().contains(it.id()));
        return large
                        && !looked
                        && written.contains(criterion)
                        && criterion.lost().signum() > 0
                ? Optional.of(criterion.exercise() + " earns under half of its points. Is that fair for this work?")
                : Optional.empty();
    }
}

package gradekit.cli.result;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the class's pages need of a grade. It is small, so that thousands fit in memory.
 *
 * @param points what each criterion earned, if that is settled
 * @param remark the main reason for lost points, if one covers a whole exercise
 */
public record Summary(
        Student student,
        Status status,
        @Nullable BigDecimal score,
        BigDecimal earned,
        BigDecimal undecided,
        BigDecimal max,
        Map<String, BigDecimal> points,
        Map<String, String> mistakes,
        List<Question> questions,
        String remark) {

    /** Something for a person to look at. The criterion is empty if it concerns the whole submission. */
    public record Question(String criterion, String text) {}

    public static Summary of(Grade grade) {
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        grade.criteria().stream()
                .filter(it -> it.undecided().signum() == 0 && grade.status() != Status.MISSING)
                .forEach(it -> points.put(it.id(), it.earned()));
        Map<String, String> mistakes = new LinkedHashMap<>();
        grade.mistakes().forEach(mistake -> mistakes.put(mistake.id(), mistake.title()));
        return new Summary(
                grade.student(),
                grade.status(),
                grade.score().orElse(null),
                grade.earned(),
                grade.undecided(),
                grade.max(),
                points,
                mistakes,
                questions(grade),
                remark(grade));
    }

    /** Returns the distinct questions. One cause often touches several criteria. */
    public List<String> reasons() {
        return questions.stream().map(Question::text).distinct().toList();
    }

    private static List<Question> questions(Grade grade) {
        if (!grade.refusal().isEmpty()) {
            return List.of(new Question("", grade.refusal()));
        }
        return grade.criteria().stream()
                .filter(criterion -> criterion.max().signum() > 0)
                .flatMap(criterion -> criterion.failedChecks().stream()
                        .map(CheckResult::outcome)
                        .filter(it -> it.verdict().undecided() || it.verdict() == Verdict.DOES_NOT_COMPILE)
                        .limit(1)
                        .map(it -> new Question(
                                criterion.id(), requireNonNull(it.failure()).sentence())))
                .toList();
    }

    private static String remark(Grade grade) {
        Map<String, Set<Verdict>> verdicts = new LinkedHashMap<>();
        grade.criteria()
                .forEach(criterion -> criterion
                        .checks()
                        .forEach(check -> verdicts.computeIfAbsent(
                                        criterion.exercise(), id -> EnumSet.noneOf(Verdict.class))
                                .add(check.outcome().verdict())));
        List<String> remarks = new ArrayList<>();
        verdicts.forEach((exercise, seen) -> {
            if (seen.equals(Set.of(Verdict.NOT_WRITTEN))) {
                remarks.add(exercise + " not written yet");
            } else if (seen.equals(Set.of(Verdict.DOES_NOT_COMPILE))) {
                remarks.add(exercise + " does not compile");
            }
        });
        return String.join("; ", remarks);
    }
}

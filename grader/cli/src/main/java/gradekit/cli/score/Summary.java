package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the class's pages need of a grade. It is small, so that thousands fit in memory.
 *
 * @param points what each criterion earned, if that is settled
 * @param attempted the exercises that are more than missing or untouched
 * @param submission the fingerprint of the work that was graded
 * @param original the same without staff's replacements
 * @param remark the main reason for lost points, if one covers a whole exercise
 * @param slips the titles of the slips
 * @param files the names of the graded files, by a fingerprint that ignores blanks
 * @param lateness null if the run had no late rule, or did not record it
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
        String remark,
        Set<String> attempted,
        String submission,
        String original,
        List<String> decisions,
        BigDecimal slipCost,
        List<String> slips,
        Map<String, String> files,
        @Nullable Lateness lateness) {
    // The first release had no replacements, and stored neither slips nor files.
    public Summary {
        original = requireNonNullElse(original, submission);
        slipCost = requireNonNullElse(slipCost, BigDecimal.ZERO);
        slips = requireNonNullElse(slips, List.of());
        files = requireNonNullElse(files, Map.of());
    }

    public static Summary of(Grade grade, String submission, String original) {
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
                Questions.about(grade),
                remark(grade),
                attempted(grade),
                submission,
                original,
                grade.decisions().lines(),
                Points.sum(grade.slips(), SlipCost::cost),
                grade.slips().stream().map(it -> it.slip().title()).distinct().toList(),
                IdenticalFiles.fingerprints(grade.files().stream().map(it -> new Source(it.path(), it.text()))),
                grade.decisions().lateness());
    }

    /** Returns the same for one of the team. A partner needs no review of their own, and has copied nothing. */
    public Summary sharedWith(Student partner) {
        if (partner.id().equals(student.id())) {
            return this;
        }
        return new Summary(
                partner,
                status,
                score,
                earned,
                undecided,
                max,
                points,
                mistakes,
                List.of(),
                remark,
                attempted,
                submission,
                original,
                decisions,
                slipCost,
                slips,
                Map.of(),
                lateness);
    }

    /** Returns the distinct questions. One cause often touches several criteria. */
    public List<String> reasons() {
        return questions.stream().map(Question::text).distinct().toList();
    }

    private static Set<String> attempted(Grade grade) {
        return grade.criteria().stream()
                .filter(it -> it.earned().signum() > 0
                        || it.checks().stream().map(CheckResult::outcome).anyMatch(Summary::showsWork))
                .map(it -> Rubric.exerciseOf(it.id()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean showsWork(Outcome outcome) {
        return outcome.verdict() != Verdict.NOT_WRITTEN && outcome.verdict() != Verdict.CANNOT_JUDGE;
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

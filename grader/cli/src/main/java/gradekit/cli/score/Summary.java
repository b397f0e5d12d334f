package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
 * @param files the names of those files that are long enough to compare for copying, by a fingerprint that ignores
 *     blanks. Identical files are listed once, and a partner has none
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

    /** Sums up the grade of the work with these fingerprints. A partner needs no review, and has copied nothing. */
    public static Summary of(Grade grade, String submission, String original, boolean isPartner) {
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        Set<String> attempted = new TreeSet<>();
        for (CriterionScore score : grade.criteria()) {
            if (!score.isOpen() && grade.status() != Status.MISSING) {
                points.put(score.id(), score.earned());
            }
            if (score.earned().signum() > 0 || score.checks().stream().anyMatch(Summary::showsWork)) {
                attempted.add(score.exerciseId());
            }
        }
        Map<String, String> mistakes = new LinkedHashMap<>();
        grade.mistakes().forEach(mistake -> mistakes.put(mistake.id(), mistake.title()));
        List<Source> files = grade.files().stream()
                .map(file -> new Source(file.path(), file.text()))
                .toList();
        return new Summary(
                grade.student(),
                grade.status(),
                grade.score().orElse(null),
                grade.earned(),
                grade.undecided(),
                grade.max(),
                points,
                mistakes,
                isPartner ? List.of() : Questions.about(grade),
                remark(grade),
                attempted,
                submission,
                original,
                grade.decisions().lines(),
                Points.sum(grade.slips(), SlipCost::cost),
                grade.slips().stream()
                        .map(charged -> charged.slip().title())
                        .distinct()
                        .toList(),
                isPartner ? Map.of() : IdenticalFiles.fingerprints(files),
                grade.decisions().lateness());
    }

    /** Returns the student's id. */
    public String id() {
        return student.id();
    }

    /** Returns the distinct questions. One cause often touches several criteria. */
    public List<String> reasons() {
        return questions.stream().map(Question::text).distinct().toList();
    }

    private static boolean showsWork(CheckResult check) {
        return check.verdict() != Verdict.NOT_WRITTEN && check.verdict() != Verdict.CANNOT_JUDGE;
    }

    private static String remark(Grade grade) {
        Map<String, Set<Verdict>> verdicts = new LinkedHashMap<>();
        for (CriterionScore score : grade.criteria()) {
            Set<Verdict> seen = verdicts.computeIfAbsent(score.exercise(), title -> new HashSet<>());
            score.checks().forEach(check -> seen.add(check.verdict()));
        }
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

package gradekit.cli.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.IdenticalFiles;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The class at a glance: who needs a person, how the scores lie, and what to teach again. */
public record ClassOverview(
        Rubric rubric, List<Summary> students, Feedback feedback, List<IdenticalFiles> copies, List<String> remarks) {
    private static final int BANDS = 10;
    private static final int LONGEST_REMARK = 200;

    /** How many of the students whose points for it are settled earned all of them. */
    public record PassRate(Rubric.Criterion criterion, long passed, long judged) {

        public long percent() {
            return judged == 0 ? 0 : Math.round(100.0 * passed / judged);
        }
    }

    public record CommonMistake(String title, List<Summary> students) {}

    public List<Summary> needingAPerson() {
        return students.stream()
                .filter(student -> !student.questions().isEmpty())
                .sorted(comparing(Summary::status).reversed())
                .toList();
    }

    public long count(Status status) {
        return students.stream().filter(student -> student.status() == status).count();
    }

    /** Counts the students below a percentage. Undecided points are not a zero, so they count as earned here. */
    public long countCertainlyBelow(BigDecimal percent) {
        return students.stream()
                .filter(student -> bestPossibleScore(student)
                                .movePointRight(2)
                                .compareTo(student.max().multiply(percent))
                        < 0)
                .count();
    }

    public String tally() {
        return Stream.of(Status.values())
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + status)
                .collect(joining(", "));
    }

    public String median() {
        List<BigDecimal> scores = scores().sorted().toList();
        if (scores.isEmpty()) {
            return "none";
        }
        BigDecimal middleTwo = scores.get(scores.size() / 2).add(scores.get((scores.size() - 1) / 2));
        return Points.outOf(middleTwo.divide(BigDecimal.valueOf(2), 2, RoundingMode.HALF_UP), rubric.max());
    }

    /** Counts the scores in each tenth of the maximum. The top tenth includes the maximum itself. */
    public int[] distribution() {
        int[] counts = new int[BANDS];
        double max = Math.max(0.01, rubric.max().doubleValue());
        scores().forEach(score -> counts[Math.min(BANDS - 1, (int) (score.doubleValue() * BANDS / max))]++);
        return counts;
    }

    public List<PassRate> passRates() {
        return rubric.criteria().stream()
                .filter(criterion -> criterion.points().signum() > 0)
                .map(this::passRate)
                .toList();
    }

    private PassRate passRate(Rubric.Criterion criterion) {
        List<Summary> judged = students.stream()
                .filter(student -> student.points().containsKey(criterion.id()))
                .toList();
        long failed = judged.stream()
                .filter(student -> lostPoints(student, criterion))
                .count();
        return new PassRate(criterion, judged.size() - failed, judged.size());
    }

    private static boolean lostPoints(Summary student, Rubric.Criterion criterion) {
        BigDecimal earned = student.points().get(criterion.id());
        return earned != null && earned.compareTo(criterion.points()) < 0;
    }

    public List<CommonMistake> commonMistakes() {
        return commonest(student -> student.mistakes().values());
    }

    public List<CommonMistake> commonSlips() {
        return commonest(Summary::slips);
    }

    private List<CommonMistake> commonest(Function<Summary, Collection<String>> titles) {
        Map<String, List<Summary>> byTitle = new TreeMap<>();
        for (Summary student : students) {
            for (String title : titles.apply(student)) {
                byTitle.computeIfAbsent(title, unused -> new ArrayList<>()).add(student);
            }
        }
        return byTitle.entrySet().stream()
                .map(entry -> new CommonMistake(entry.getKey(), entry.getValue()))
                .sorted(comparingInt(mistake -> -mistake.students().size()))
                .toList();
    }

    /** Returns the path of the fullest report on a student. */
    public String report(Summary student) {
        return feedback == Feedback.FULL
                ? OutputPaths.html(student.student())
                : OutputPaths.staffCopy(student.student());
    }

    /** Says in a few words why a student is under review, or else why points were lost. */
    public String about(Summary student) {
        if (student.status() != Status.GRADED && !student.reasons().isEmpty()) {
            return StringUtils.abbreviate(String.join(" ", student.reasons()), LONGEST_REMARK);
        }
        List<String> causes = new ArrayList<>(List.of(student.remark()));
        causes.addAll(student.slips());
        causes.addAll(student.mistakes().values());
        causes.removeIf(String::isEmpty);
        String criteria = rubric.criteria().stream()
                .filter(criterion -> lostPoints(student, criterion))
                .map(Rubric.Criterion::id)
                .collect(joining(", "));
        if (causes.isEmpty() && !criteria.isEmpty()) {
            causes.add("Lost points in " + criteria);
        }
        long days = student.lateness() == null
                ? 0
                : requireNonNullElse(student.lateness().days(), 0L);
        if (days > 0) {
            causes.add(0, days + (days == 1 ? " day late" : " days late"));
        }
        return String.join("; ", causes);
    }

    private static BigDecimal bestPossibleScore(Summary student) {
        return requireNonNullElse(
                student.score(), student.earned().add(student.undecided()).subtract(student.slipCost()));
    }

    private Stream<BigDecimal> scores() {
        return students.stream().map(Summary::score).filter(Objects::nonNull);
    }
}

package gradekit.cli.review;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the page of one student shows. */
public final class StudentPage {

    private static final int MOST_OFFERED = 200;

    private final Frame frame;
    private final ReviewQueue queue;
    private final Marking marking;
    private final StudentReport report;

    /** A criterion, or the total, with the points that its field starts with. */
    public record Mark(String id, String title, String points, String max, boolean unmarked) {}

    /** A question. It may be whether an earlier decision still holds. */
    public record Cause(String text, List<Mark> criteria, List<Row> about, boolean needsTime) {}

    /** A decision. It is stale if it was made for other code, or another maximum. */
    public record Row(String text, String grader, String key, boolean stale) {}

    public record Used(String reason, String off, String criterion) {}

    StudentPage(Frame frame, ReviewQueue queue, Marking marking) {
        this.frame = frame;
        this.queue = queue;
        this.marking = marking;
        this.report = StudentReport.of("", marking.grade());
    }

    public Frame frame() {
        return frame;
    }

    public ReviewQueue queue() {
        return queue;
    }

    public StudentReport report() {
        return report;
    }

    public String id() {
        return marking.id();
    }

    public String version() {
        return marking.version();
    }

    public boolean isReplaced() {
        return marking.staff().replacementFor(id()).isPresent();
    }

    /** Returns every source, graded or not. Those with a failure or a question come first. */
    public List<GradedFile> files() {
        List<String> asked = causes().stream()
                .limit(1)
                .flatMap(it -> it.criteria().stream())
                .flatMap(mark -> marking.run().rubric().exercises().stream()
                        .filter(it -> it.id().equals(Rubric.exerciseOf(mark.id()))))
                .map(Exercise::className)
                .toList();
        return marking.sources().stream()
                .map(it -> new GradedFile(it.path(), "", it.text(), List.of()))
                .sorted(comparing((GradedFile it) -> asked.stream().noneMatch(it.path()::contains))
                        .thenComparing(it -> report.listing().marks(it).isEmpty()))
                .toList();
    }

    public List<Cause> causes() {
        return ReviewQueue.causes(marking.graded().summary()).entrySet().stream()
                .map(it -> new Cause(
                        it.getKey().isEmpty()
                                ? "To mark by hand. A comment with a deduction takes its points off the maximum."
                                : it.getKey(),
                        it.getValue().stream()
                                .map(Question::criterion)
                                .distinct()
                                .map(this::mark)
                                .toList(),
                        marking.decisions().stream()
                                .filter(row -> marking.isStale(row)
                                        && it.getValue()
                                                .get(0)
                                                .rows()
                                                .contains(row.entry().place()))
                                .map(this::row)
                                .toList(),
                        it.getValue().get(0).kind() == Question.Kind.NO_TIME))
                .toList();
    }

    public List<Mark> everyCriterion() {
        return Stream.concat(scored().map(Rubric.Criterion::id), Stream.of(Decisions.TOTAL))
                .map(this::mark)
                .toList();
    }

    /** Returns what a comment can take points from, the likeliest first. */
    public List<Mark> deductible() {
        return Stream.of(
                        scored().filter(Rubric.Criterion::manual).map(Rubric.Criterion::id),
                        Stream.of(Decisions.TOTAL),
                        scored().map(Rubric.Criterion::id))
                .flatMap(it -> it)
                .distinct()
                .map(this::mark)
                .toList();
    }

    public List<Row> rows() {
        return marking.decisions().stream().map(this::row).toList();
    }

    /** Returns the comments that any grader has used, the commonest first. */
    public List<Used> usedComments() {
        Map<Used, Long> counts = marking.staff().decisions().stream()
                .filter(it -> !it.entry().reason().isEmpty() && (it instanceof Decision.Comment || it.isDeduction()))
                .map(it -> new Used(
                        it.entry().reason(),
                        it.value().replace("-", ""),
                        it.isDeduction() ? it.topic() : Decisions.TOTAL))
                .collect(groupingBy(it -> it, LinkedHashMap::new, counting()));
        return counts.keySet().stream()
                .sorted(comparing(it -> -counts.getOrDefault(it, 0L)))
                .limit(MOST_OFFERED)
                .toList();
    }

    private Stream<Rubric.Criterion> scored() {
        return marking.run().rubric().criteria().stream()
                .filter(it -> it.points().signum() > 0);
    }

    private Row row(Decision it) {
        return new Row(describe(it), it.entry().grader(), marking.rowOf(it).key(), marking.isStale(it));
    }

    private Mark mark(String id) {
        return new Mark(
                id,
                titleOf(id),
                Points.text(marking.pointsOf(id)),
                Points.text(marking.maxOf(id)),
                marking.isUnmarked(id));
    }

    private String titleOf(String id) {
        return scored().filter(it -> it.id().equals(id))
                .map(Rubric.Criterion::title)
                .findFirst()
                .orElse(StringUtils.capitalize(id));
    }

    private String describe(Decision row) {
        String value = row instanceof Decision.Extension it
                ? LateRule.TIME.format(it.time())
                : row.value().replaceFirst("^\\+0$", "accepted");
        SourceLine at = row.entry().line();
        return Stream.of(
                        titleOf(row.topic()) + ":",
                        value,
                        at == null ? "" : "at line " + at.number(),
                        row.entry().reason().isEmpty()
                                ? ""
                                : "\u201c" + row.entry().reason() + "\u201d")
                .filter(it -> !it.isEmpty())
                .collect(joining(" "));
    }
}

package gradekit.cli.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CommentedCode;
import gradekit.cli.course.FormulaEscaper;
import gradekit.cli.course.History;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Slip;
import gradekit.harness.slips.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the page of one student shows. */
public final class StudentPage {
    private final PageFrame frame;
    private final ReviewQueue queue;
    private final StudentState marking;
    private final StudentReport report;
    private final List<SavedRow> rows;

    /** A criterion, or the total, with the points that its field starts with. */
    public record Mark(String id, String title, String points, String max, boolean unmarked) {}

    /** One cause of questions, with the criteria or the decisions that it is about. */
    public record Cause(Question.Kind kind, String text, List<Mark> criteria, List<Row> rows) {}

    /**
     * A row of decisions.
     *
     * @param atLine what to show of it below its line
     * @param stale whether it was made for other code, or another maximum
     * @param comment what it is, if it is a comment
     * @param move where it goes, if it is stale and about a line
     */
    public record Row(
            String key,
            String text,
            String atLine,
            String reason,
            boolean stale,
            @Nullable SharedComment comment,
            @Nullable Move move) {}

    /** A line before and after the code changed. There may be no place to propose. */
    public record Move(
            SourceLine from, String oldText, @Nullable SourceLine to, String newText) {}

    /** An edit that would win points, with the reason that the student would be given. */
    public record Offer(String exercise, String title, String gain, String reason, List<Move> lines) {}

    StudentPage(PageFrame frame, ReviewQueue queue, StudentState marking) {
        this.frame = frame;
        this.queue = queue;
        this.marking = marking;
        this.report = StudentReport.of("", marking.grade());
        this.rows = marking.rows();
    }

    public PageFrame frame() {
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

    public String submission() {
        return marking.submission();
    }

    /** Returns the keys of the decisions on this page. A form carries them, so that a newer one is noticed. */
    public String shown() {
        return rows.stream().map(SavedRow::key).collect(joining(" "));
    }

    public boolean isReplaced() {
        return marking.desk().staff().replacementFor(id()).isPresent();
    }

    public boolean totalIsSet() {
        return marking.totalIsSet();
    }

    /** Returns every source, graded or not, each with the fingerprint of its text. */
    public List<GradedFile> files() {
        return marking.sources().stream()
                .map(file -> new GradedFile(file.path(), Fingerprint.of(file.text()), file.text(), List.of()))
                .toList();
    }

    /** Returns the file to start reading at: one of the exercise that the first question is about. */
    public String firstFile() {
        return marking.graded().summary().questions().stream()
                .flatMap(question -> marking.desk().run().rubric().exercises().stream()
                        .filter(exercise -> exercise.id().equals(Rubric.exerciseOf(question.criterion()))))
                .flatMap(exercise -> marking.sources().stream()
                        .map(Source::path)
                        .filter(path -> path.contains(exercise.className())))
                .findFirst()
                .orElse("");
    }

    public List<Cause> causes() {
        return ReviewQueue.causes(marking.graded().summary()).stream()
                .filter(cause -> cause.get(0).kind() != Question.Kind.VANISHED)
                .map(cause -> new Cause(
                        cause.get(0).kind(),
                        cause.get(0).text(),
                        cause.stream()
                                .map(Question::criterion)
                                .distinct()
                                .map(this::mark)
                                .toList(),
                        rows.stream()
                                .filter(row ->
                                        cause.get(0).rows().contains(row.entry().place()))
                                .map(this::row)
                                .toList()))
                .toList();
    }

    public List<History.Row> vanished() {
        return marking.desk().staff().vanishedFor(id());
    }

    public List<Offer> offers() {
        return marking.suggestions().entrySet().stream()
                .map(open -> offer(open.getKey(), open.getValue()))
                .toList();
    }

    public List<Mark> everyCriterion() {
        return marking.desk().scored().stream().map(this::mark).toList();
    }

    public List<Row> rows() {
        return rows.stream().map(this::row).toList();
    }

    /** Returns the rows that are about lines of a file as it is now, by the line's number. */
    public Map<Integer, List<Row>> commentsIn(GradedFile file) {
        Map<Integer, List<Row>> byLine = new HashMap<>();
        for (SavedRow row : rows) {
            SourceLine at = row.entry().line();
            if (at != null
                    && !isStale(row)
                    && SubmittedFiles.named(at.file(), files(), GradedFile::path)
                            .equals(Optional.of(file))) {
                byLine.computeIfAbsent(at.number(), unused -> new ArrayList<>()).add(row(row));
            }
        }
        return byLine;
    }

    /** Returns the numbers of the lines to show. A file that was not graded may have comments too. */
    public List<Integer> linesOf(GradedFile file) {
        long length = file.text().lines().count();
        return Stream.concat(report.listing().linesWorthShowing(file).stream(), commentsIn(file).keySet().stream())
                .filter(number -> number <= length)
                .distinct()
                .sorted()
                .toList();
    }

    public List<Student> classmates() {
        return marking.desk().staff().everyone().stream()
                .map(Submission::student)
                .filter(student -> !marking.graded().team().contains(student))
                .toList();
    }

    private Row row(SavedRow row) {
        SourceLine at = row.entry().line();
        return new Row(
                row.key(),
                row.signed(),
                row.first().remark()
                        + (row.first().isAboutPoints() ? " [" + row.first().value() + "]" : ""),
                row.entry().reason(),
                isStale(row),
                row.decisions().size() == 1 ? SharedComment.of(row.first()).orElse(null) : null,
                at != null && isStale(row) ? move(row, at) : null);
    }

    private boolean isStale(SavedRow row) {
        return row.decisions().stream().anyMatch(marking::isStale);
    }

    private Move move(SavedRow row, SourceLine at) {
        ClassSnapshot desk = marking.desk();
        List<Source> before =
                CommentedCode.read(desk.out(), desk.staff().basisOf(row.first()).submission());
        String note = FormulaEscaper.unguard(row.cells().cells().getOrDefault(CodeLines.NOTE, ""))
                .strip();
        Optional<SourceLine> to = (before.isEmpty()
                        ? CodeLines.search(at, note, marking.sources())
                        : CodeLines.follow(at, before, marking.sources()))
                .map(CodeLines.Match::line);
        return new Move(
                at,
                CodeLines.textAt(at, before).orElse(note),
                to.orElse(null),
                to.map(this::textAt).orElse(""));
    }

    private Offer offer(String exercise, Suggestion suggestion) {
        Slip slip = suggestion.slip();
        List<Move> lines = slip.changes().stream()
                .map(change -> new Move(
                        change.line(),
                        textAt(change.line()),
                        change.line(),
                        requireNonNullElse(change.after(), "").strip()))
                .toList();
        // With less than full feedback, the edit would give the answer away.
        boolean told = marking.desk().run().settings().feedback() == Feedback.FULL;
        String reason = told && !lines.isEmpty()
                ? "Only a slip: line " + lines.get(0).from.number() + " should read " + lines.get(0).newText
                : "Only a slip";
        return new Offer(exercise, slip.title(), Points.text(suggestion.gain()), reason, lines);
    }

    private String textAt(SourceLine line) {
        return CodeLines.textAt(line, marking.sources()).orElse("");
    }

    private Mark mark(String id) {
        ClassRun run = marking.desk().run();
        return new Mark(
                id,
                SavedRow.titleOf(id, run.rubric()),
                Points.text(marking.pointsOf(id)),
                Points.text(run.maxOf(id)),
                marking.isUnmarked(id));
    }
}

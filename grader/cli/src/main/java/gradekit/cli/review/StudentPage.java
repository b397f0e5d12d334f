package gradekit.cli.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CommentedCode;
import gradekit.cli.course.SavedRow;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.Question;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the page of one student shows. */
public record StudentPage(PageFrame frame, ReviewQueue queue, StudentState student, StudentReport report) {

    /** A line before and after the code changed. There may be no place to propose. */
    public record Move(
            SourceLine from, String oldText, @Nullable SourceLine to, String newText) {}

    /** Returns the keys of the decisions on this page. A form carries them, so that a newer one is noticed. */
    public String shownKeys() {
        return student.rows().stream().map(SavedRow::key).collect(joining(" "));
    }

    public boolean isReplaced() {
        return frame.staff().replacementFor(student.id()).isPresent();
    }

    /** Returns every source, graded or not, each with the fingerprint of its text. */
    public List<GradedFile> files() {
        return student.sources().stream()
                .map(file -> new GradedFile(file.path(), Fingerprint.of(file.text()), file.text(), List.of()))
                .toList();
    }

    /** Returns the file to start reading at: one of the exercise that the first question is about. */
    public String firstFile() {
        return student.graded().summary().questions().stream()
                .flatMap(question -> frame.run().rubric().exercises().stream()
                        .filter(exercise -> exercise.id().equals(Rubric.exerciseOf(question.criterion()))))
                .flatMap(exercise -> student.sources().stream()
                        .map(Source::path)
                        .filter(path -> path.contains(exercise.className())))
                .findFirst()
                .orElse("");
    }

    /** Returns the questions, grouped by what caused them. Vanished rows have a list of their own. */
    public List<List<Question>> causes() {
        return ReviewQueue.causes(student.graded().summary()).stream()
                .filter(cause -> cause.get(0).kind() != Question.Kind.VANISHED)
                .toList();
    }

    /** Returns the rows that are about lines of a file as it is now, by the line's number. */
    public Map<Integer, List<SavedRow>> commentsIn(GradedFile file) {
        Map<Integer, List<SavedRow>> byLine = new HashMap<>();
        for (SavedRow row : student.rows()) {
            SourceLine at = row.first().line();
            if (at != null
                    && !student.isStale(row)
                    && SubmittedFiles.named(at.file(), files(), GradedFile::path)
                            .equals(Optional.of(file))) {
                byLine.computeIfAbsent(at.number(), unused -> new ArrayList<>()).add(row);
            }
        }
        return byLine;
    }

    /** Returns the numbers of the lines to show. A file that was not graded may have comments too. */
    public List<Integer> linesOf(GradedFile file) {
        SortedSet<Integer> numbers = new TreeSet<>(report.listing().linesWorthShowing(file));
        numbers.addAll(commentsIn(file).keySet());
        return List.copyOf(numbers.headSet((int) file.text().lines().count() + 1));
    }

    public List<Student> classmates() {
        return frame.staff().students().stream()
                .filter(other -> !student.graded().team().contains(other))
                .toList();
    }

    /** Returns the comment that a row is, or null if it is something else. */
    public @Nullable SharedComment commentOf(SavedRow row) {
        return row.decisions().size() == 1 ? SharedComment.of(row.first()).orElse(null) : null;
    }

    /** Returns where a row about older work goes now, or null if it is about no line. */
    public @Nullable Move moveOf(SavedRow row) {
        SourceLine at = row.first().line();
        if (at == null) {
            return null;
        }
        List<Source> before = CommentedCode.read(
                frame.run().out(), frame.staff().basisOf(row.first()).submission());
        String note = row.cells().get(CodeLines.NOTE);
        Optional<CodeLines.Match> match = before.isEmpty()
                ? CodeLines.search(at, note, student.sources())
                : CodeLines.follow(at, before, student.sources());
        SourceLine to = match.map(CodeLines.Match::line).orElse(null);
        return new Move(at, CodeLines.textAt(at, before).orElse(note), to, to == null ? "" : textAt(to));
    }

    /** Returns the lines that a suggested edit would change. */
    public List<Move> editOf(Suggestion suggestion) {
        return suggestion.slip().changes().stream()
                .map(change -> new Move(
                        change.line(),
                        textAt(change.line()),
                        null,
                        requireNonNullElse(change.after(), "").strip()))
                .toList();
    }

    /** Returns the reason to offer for granting an edit. With less than full feedback, it must not give the answer away. */
    public String reasonFor(Suggestion suggestion) {
        List<Move> edit = editOf(suggestion);
        return frame.run().settings().feedback() == Feedback.FULL && !edit.isEmpty()
                ? "Only a slip: line " + edit.get(0).from.number() + " should read " + edit.get(0).newText
                : "Only a slip";
    }

    private String textAt(SourceLine line) {
        return CodeLines.textAt(line, student.sources()).orElse("");
    }
}

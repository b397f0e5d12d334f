package gradekit.cli.review;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.SavedRow;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Points;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** A form that a grader has sent about one student. Each subclass turns some kinds of form into a change. */
abstract class StudentForm {
    private static final int LONGEST_FILE_NAME = 60;

    final StudentState student;
    final StaffDecisions staff;
    final ClassRun run;
    final Form form;

    StudentForm(StudentState student, Form form) {
        this.student = student;
        this.staff = student.staff();
        this.run = staff.run();
        this.form = form;
    }

    /** Starts a change. Its name is such as "the comment". */
    StaffChange change(String what) {
        return new StaffChange(staff, what + " for " + student.grade().student().name());
    }

    /** Returns the fingerprint of the code, if it is what the grader has seen. */
    String submission() {
        TomlFile.require(
                List.of("", student.submission()).contains(form.get("submission")),
                "The student's code has changed since you loaded the page. Look at it, and save again.");
        return student.submission();
    }

    /** Returns a new row of this grader's, with the form's reason, about the work as it is now. */
    DecisionRow newRow(Map<String, String> cells) throws IOException {
        return new DecisionRow(ownFile(), Map.of())
                .with(Map.of(
                        "student", CsvReports.text(student.id()),
                        "reason", CsvReports.text(form.text("reason")),
                        "grader", CsvReports.text(form.grader()),
                        "submission", submission()))
                .with(cells);
    }

    /** Returns the cells that give a criterion this score. */
    static Map<String, String> scoreCells(ClassRun run, String criterion, String score) {
        return Map.of("criterion", criterion, "score", score, "max", Points.text(run.maxOf(criterion)));
    }

    /** Returns the cells that shift a criterion's score. A spreadsheet would drop a plus sign, so that is a word. */
    static Map<String, String> shiftCells(ClassRun run, String criterion, BigDecimal points) {
        return scoreCells(run, criterion, (points.signum() < 0 ? "" : "plus ") + Points.text(points));
    }

    /**
     * Returns the change, if the grader has seen each decision that it builds on, and has agreed to replace any that is
     * another's.
     *
     * @param mine what the change does, in words
     */
    StaffChange unlessInConflict(StaffChange change, List<Decision> related, String mine) throws IOException {
        for (SavedRow row : change.removed) {
            TomlFile.require(
                    row.decisions().size() == 1,
                    row.first().place()
                            + " decides this together with something else. Change it there, or remove it first.");
        }
        String own = ownFile();
        List<SavedRow> theirs = staff.rowsOf(related).stream()
                .filter(row -> !wasShown(row)
                        || (change.removed.contains(row) && !row.cells().file().equals(own)))
                .toList();
        String agreed = theirs.stream().map(SavedRow::key).collect(joining());
        if (!theirs.isEmpty() && !form.get("agreed").equals(agreed)) {
            boolean replaces = theirs.stream().anyMatch(change.removed::contains);
            throw new Conflict(new Conflict.Choice(
                    theirs.stream().map(SavedRow::text).toList(),
                    mine + SavedRow.quoted(form.text("reason")),
                    replaces ? "Replace theirs with mine" : "Keep theirs, and save mine too",
                    agreed));
        }
        return change;
    }

    /** Returns the row that the form names. */
    SavedRow namedRow() {
        return student.rows().stream()
                .filter(row -> row.key().equals(form.get("row")))
                .findFirst()
                .orElseThrow(() ->
                        new BadInput("That decision has been changed or removed since. The page now shows that."));
    }

    private boolean wasShown(SavedRow row) {
        return !form.fields().containsKey("shown") || form.get("shown").contains(row.key());
    }

    /** Returns the file that this grader's new rows go into. */
    private String ownFile() throws IOException {
        Path folder = OutputPaths.entriesFor(run.out(), OutputPaths.ADJUSTMENTS).stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(run.out().resolve(OutputPaths.ADJUSTMENTS));
        String name = StringUtils.left(NameNormalizer.forFileName(form.grader()), LONGEST_FILE_NAME) + ".csv";
        Path file = OutputPaths.entries(folder).stream()
                .filter(entry -> name.equalsIgnoreCase(OutputPaths.nameOf(entry)))
                .findFirst()
                .orElse(folder.resolve(name));
        return run.out().relativize(file).toString();
    }
}

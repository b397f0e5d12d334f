package gradekit.cli.review;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.Points;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** A form that a grader has sent about one student. */
record SubmittedForm(StudentState marking, Form form) {

    ClassSnapshot desk() {
        return marking.desk();
    }

    String grader() {
        return form.text("grader");
    }

    /** Returns the fingerprint of the code, if it is what the grader has seen. */
    String submission() {
        if (!form.get("submission").isEmpty() && !form.get("submission").equals(marking.submission())) {
            throw new BadInput("The student's code has changed since you loaded the page. Look at it, and save again.");
        }
        return marking.submission();
    }

    /** Returns a new row of this grader's, with the form's reason, about the work as it is now. */
    DecisionRow row(Map<String, String> cells) throws IOException {
        return new DecisionRow(desk().fileOf(grader()), Map.of())
                .with(Map.of(
                        "student", CsvReports.text(marking.id()),
                        "reason", CsvReports.text(form.text("reason")),
                        "grader", CsvReports.text(grader()),
                        "submission", submission()))
                .with(cells);
    }

    /** Returns the cells that give a criterion this score. */
    static Map<String, String> points(ClassSnapshot desk, String criterion, String score) {
        return Map.of(
                "criterion",
                criterion,
                "score",
                score,
                "max",
                Points.text(desk.run().maxOf(criterion)));
    }

    /** A spreadsheet would drop a plus sign, so it is written as a word. */
    static String shift(BigDecimal points) {
        return (points.signum() < 0 ? "" : "plus ") + Points.text(points);
    }

    StaffChange edit(String what, List<SavedRow> removed, List<DecisionRow> added) {
        return StaffChange.ofRows(what + " for " + marking.grade().student().name(), removed, added);
    }

    /**
     * Makes sure that the grader has seen each decision that theirs builds on, and has agreed to replace any that is
     * another's.
     */
    void requireNoConflict(List<SavedRow> related, List<SavedRow> replaced, String mine) throws IOException {
        String own = desk().fileOf(grader());
        for (SavedRow row : replaced) {
            if (row.decisions().size() > 1) {
                throw new BadInput(row.entry().place()
                        + " decides this together with something else. Change it there, or remove it first.");
            }
        }
        List<SavedRow> theirs = related.stream()
                .filter(row -> !wasShown(row)
                        || (replaced.contains(row) && !row.cells().file().equals(own)))
                .toList();
        String agreed = theirs.stream().map(SavedRow::key).collect(joining());
        if (!theirs.isEmpty() && !form.get("agreed").equals(agreed)) {
            boolean replaces = theirs.stream().anyMatch(replaced::contains);
            throw new Conflict(new Conflict.Choice(
                    theirs.stream().map(SavedRow::signed).toList(),
                    mine + (form.text("reason").isEmpty() ? "" : " \u201c" + form.text("reason") + "\u201d"),
                    replaces ? "Replace theirs with mine" : "Keep theirs, and save mine too",
                    agreed));
        }
    }

    private boolean wasShown(SavedRow row) {
        return !form.fields().containsKey("shown") || form.get("shown").contains(row.key());
    }
}

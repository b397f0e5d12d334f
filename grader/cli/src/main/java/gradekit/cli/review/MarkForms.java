package gradekit.cli.review;

import gradekit.cli.course.History;
import gradekit.cli.course.SavedRow;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.slips.Suggestion;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Turns a form about points, dates, a partner or a whole row into a change. */
final class MarkForms extends StudentForm {
    private static final String POINTS = "points:";

    MarkForms(StudentState student, Form form) {
        super(student, form);
    }

    /** Saves each field that is filled in, or else all the points for it. A reason alone is a comment. */
    StaffChange points(boolean full) throws IOException {
        List<String> topics = run.scoredTopics().stream()
                .filter(id -> !form.text(POINTS + id).isEmpty())
                .toList();
        if (topics.isEmpty() && !form.text("reason").isEmpty()) {
            return change("the comment").add(newRow(Map.of()));
        }
        StaffChange change = change("the points");
        List<Decision> related = new ArrayList<>();
        StringJoiner mine = new StringJoiner("; ");
        for (String id : topics) {
            BigDecimal points = full ? run.maxOf(id) : form.points(POINTS + id);
            mark(id, points, change);
            related.addAll(student.current(id));
            mine.add(run.titleOf(id) + ": " + Points.text(points));
        }
        return unlessInConflict(change, related, mine.toString());
    }

    // The points that were typed are the result, and the deductions that there are still apply.
    private void mark(String id, BigDecimal points, StaffChange change) throws IOException {
        Grade grade = student.grade();
        boolean isTotal = id.equals(Decision.TOTAL);
        BigDecimal most = run.maxOf(id).add(isTotal ? grade.bonus() : BigDecimal.ZERO);
        TomlFile.require(
                points.compareTo(most) <= 0,
                Points.text(points) + " is out of range: \"" + run.titleOf(id) + "\" is worth "
                        + Points.text(run.maxOf(id)) + ".");
        List<Decision> current = student.current(id);
        List<Decision> mine = current.stream()
                .filter(row -> row.grader().equals(form.grader()))
                .toList();
        boolean isSet = current.stream().anyMatch(Decision::isExclusive);
        boolean hasScore = !student.isUnmarked(id)
                && grade.status() != Status.MISSING
                && (!isTotal || grade.refusal().isEmpty());
        boolean wonByEdits = grade.criterion(id)
                .filter(score -> score.wonByEdits().signum() != 0)
                .isPresent();
        BigDecimal difference = points.subtract(student.pointsOf(id));
        if (!isSet && hasScore && difference.signum() == 0) {
            // Setting a total would freeze it, so a score that is only accepted is shifted by nothing.
            change.remove(mine, Decision::isAcceptance).add(newRow(shiftCells(run, id, difference)));
        } else if (!isSet && wonByEdits) {
            // Setting what an edit has won would waive its slip's cost, and then a lower mark could raise the score.
            List<Decision> earlier =
                    mine.stream().filter(row -> row.line() == null).toList();
            change.remove(staff.rowsOf(earlier)).add(newRow(shiftCells(run, id, difference.add(applied(id, earlier)))));
        } else {
            BigDecimal start = points.subtract(applied(id, current)).max(BigDecimal.ZERO);
            TomlFile.require(
                    start.compareTo(most) <= 0,
                    "A deduction keeps " + id + " below that. Edit or remove the deduction first.");
            change.remove(current, row -> row.isExclusive() || (row.isAcceptance() && mine.contains(row)));
            change.add(newRow(scoreCells(run, id, Points.text(start))));
        }
    }

    /** Returns how much these decisions have shifted the points that the grader sees. An open criterion shows none yet. */
    private BigDecimal applied(String id, List<Decision> decisions) {
        return student.isOpen(id) ? BigDecimal.ZERO : Points.sum(decisions, Decision::shift);
    }

    /** Grants what a suggested edit would win. It goes to the criteria that lost points, so that lateness still applies. */
    StaffChange suggestion() throws IOException {
        Suggestion suggestion = student.suggestions().get(form.get("exercise"));
        if (suggestion == null) {
            throw new BadInput("That edit is no longer suggested. The page now shows why.");
        }
        StaffChange change = change("the accepted edit");
        BigDecimal rest = suggestion.gain();
        for (CriterionScore score : student.grade().criteriaOf(form.get("exercise"))) {
            BigDecimal share = rest.min(score.lost());
            if (!score.criterion().manual() && share.signum() > 0) {
                change.add(newRow(shiftCells(run, score.id(), share)));
                rest = rest.subtract(share);
            }
        }
        return change;
    }

    StaffChange times() throws IOException {
        StaffChange change = change("the date");
        List<Decision> replaced = new ArrayList<>();
        StringJoiner mine = new StringJoiner("; ");
        for (String column : List.of("due", "handed-in")) {
            if (!form.text(column).isEmpty()) {
                replaced.addAll(student.current(column.equals("due") ? Decision.EXTENSION : Decision.HANDED_IN));
                change.add(newRow(Map.of(column, CsvReports.text(form.text(column)))));
                mine.add((column.equals("due") ? "Extension: until " : "Handed in: ") + form.text(column));
            }
        }
        return unlessInConflict(change.remove(staff.rowsOf(replaced)), replaced, mine.toString());
    }

    /** Gives another student this one's grade. */
    StaffChange partner() throws IOException {
        String partner = form.text("partner");
        boolean isNew = student.graded().team().stream().map(Student::id).noneMatch(partner::equalsIgnoreCase);
        TomlFile.require(isNew, partner + " has this grade already.");
        return change("the partner")
                .add(newRow(Map.of(
                        "student",
                        CsvReports.text(partner),
                        "partner",
                        CsvReports.text(student.id()),
                        "submission",
                        "")));
    }

    /** Settles a conflict, by removing the rivals of one row. */
    StaffChange keep() {
        SavedRow kept = namedRow();
        List<SavedRow> rivals = student.graded().summary().questions().stream()
                .filter(question -> question.kind() == Question.Kind.CONFLICT)
                .map(student::rowsOf)
                .filter(rows -> rows.contains(kept))
                .flatMap(List::stream)
                .filter(row -> !row.equals(kept))
                .toList();
        return change("the choice").remove(rivals);
    }

    StaffChange remove() {
        return change("the removal").remove(List.of(namedRow()));
    }

    StaffChange putBack() {
        return change("putting back a decision").add(vanishedRow().row());
    }

    StaffChange dismiss() {
        StaffChange change = new StaffChange(staff, "leaving a decision out");
        change.dismissed.addAll(vanishedRow().decisions());
        return change;
    }

    private History.Row vanishedRow() {
        return staff.vanishedFor(student.id()).stream()
                .filter(row -> row.key().equals(form.get("row")))
                .findFirst()
                .orElseThrow(() -> new BadInput("That has been settled already."));
    }
}

package gradekit.cli.review;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.Status;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.Suggestion;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a form about points, dates or a partner into rows. */
record MarkForms(SubmittedForm sent, StudentState marking, Form form) {
    private static final String POINTS = "points:";

    MarkForms(SubmittedForm sent) {
        this(sent, sent.marking(), sent.form());
    }

    private record Mark(List<Decision> replaced, String score) {}

    /** Saves each field that is filled in, or else all the points for it. A reason alone is a comment. */
    StaffChange points(boolean full) throws IOException {
        List<Decision> related = new ArrayList<>();
        List<Decision> replaced = new ArrayList<>();
        List<DecisionRow> added = new ArrayList<>();
        List<String> mine = new ArrayList<>();
        for (String id : sent.desk().scored()) {
            if (!form.text(POINTS + id).isEmpty()) {
                BigDecimal max = sent.desk().run().maxOf(id);
                BigDecimal points = full ? max : form.points(POINTS + id);
                String title = SavedRow.titleOf(id, sent.desk().run().rubric());
                BigDecimal most = id.equals(AppliedDecisions.TOTAL)
                        ? max.add(marking.grade().bonus())
                        : max;
                if (points.compareTo(most) > 0) {
                    throw new BadInput(Points.text(points) + " is out of range: \"" + title + "\" is worth "
                            + Points.text(max) + ".");
                }
                Mark mark = mark(id, points, most);
                related.addAll(marking.current(id));
                replaced.addAll(mark.replaced);
                added.add(sent.row(SubmittedForm.points(sent.desk(), id, mark.score)));
                mine.add(title + ": " + Points.text(points));
            }
        }
        if (added.isEmpty() && !form.text("reason").isEmpty()) {
            return sent.edit("the comment", List.of(), List.of(sent.row(Map.of())));
        }
        return replacing("the points", related, replaced, added, mine);
    }

    // The points that were typed are the result, and the deductions that there are still apply.
    private Mark mark(String id, BigDecimal points, BigDecimal max) {
        List<Decision> own = marking.current(id);
        boolean isSet = own.stream().anyMatch(Decision::isExclusive);
        boolean hasScore = !marking.isUnmarked(id)
                && marking.grade().status() != Status.MISSING
                && !(id.equals(AppliedDecisions.TOTAL)
                        && !marking.grade().refusal().isEmpty());
        BigDecimal change = points.subtract(marking.pointsOf(id));
        List<Decision> accepted =
                own.stream().filter(row -> row.isAcceptance() && isMine(row)).toList();
        // Setting a total would freeze it, so a score that is only accepted is shifted by nothing.
        if (hasScore && !isSet && change.signum() == 0) {
            return new Mark(accepted, SubmittedForm.shift(change));
        }
        // Setting what an edit has won would waive its slip's cost, and then a lower mark could raise the score.
        if (marking.criterion(id)
                        .filter(score -> score.wonByEdits().signum() != 0)
                        .isPresent()
                && !isSet) {
            List<Decision> earlier = own.stream()
                    .filter(row -> isMine(row) && row.entry().line() == null)
                    .toList();
            BigDecimal pending = marking.isOpen(id) ? BigDecimal.ZERO : shiftsIn(earlier);
            return new Mark(earlier, SubmittedForm.shift(change.add(pending)));
        }
        BigDecimal start = marking.isOpen(id) ? points : points.subtract(shiftsIn(own));
        if (start.compareTo(max) > 0) {
            throw new BadInput("A deduction keeps " + id + " below that. Edit or remove the deduction first.");
        }
        return new Mark(
                own.stream()
                        .filter(row -> row.isExclusive() || accepted.contains(row))
                        .toList(),
                Points.text(start.max(BigDecimal.ZERO)));
    }

    /** Grants what a suggested edit would win. It goes to the criteria that lost points, so that lateness still applies. */
    StaffChange suggestion() throws IOException {
        Suggestion suggestion = marking.suggestions().get(form.get("exercise"));
        if (suggestion == null) {
            throw new BadInput("That edit is no longer suggested. The page now shows why.");
        }
        List<DecisionRow> added = new ArrayList<>();
        BigDecimal rest = suggestion.gain();
        for (CriterionScore score : marking.grade().criteria()) {
            BigDecimal share = rest.min(score.lost());
            if (Rubric.exerciseOf(score.id()).equals(form.get("exercise"))
                    && !score.criterion().manual()
                    && share.signum() > 0) {
                added.add(sent.row(SubmittedForm.points(sent.desk(), score.id(), SubmittedForm.shift(share))));
                rest = rest.subtract(share);
            }
        }
        return sent.edit("the accepted edit", List.of(), added);
    }

    StaffChange times() throws IOException {
        List<Decision> replaced = new ArrayList<>();
        List<DecisionRow> added = new ArrayList<>();
        List<String> mine = new ArrayList<>();
        for (String column : List.of("due", "handed-in")) {
            if (!form.text(column).isEmpty()) {
                replaced.addAll(
                        marking.current(column.equals("due") ? Decision.Extension.TOPIC : Decision.HandInTime.TOPIC));
                added.add(sent.row(Map.of(column, CsvReports.text(form.text(column)))));
                mine.add((column.equals("due") ? "Extension: until " : "Handed in: ") + form.text(column));
            }
        }
        return replacing("the date", replaced, replaced, added, mine);
    }

    /** Gives another student this one's grade. */
    StaffChange partner() throws IOException {
        String partner = form.text("partner");
        if (marking.graded().team().stream().anyMatch(student -> student.id().equalsIgnoreCase(partner))) {
            throw new BadInput(partner + " has this grade already.");
        }
        DecisionRow row = sent.row(Map.of(
                "student", CsvReports.text(partner), "partner", CsvReports.text(marking.id()), "submission", ""));
        return sent.edit("the partner", List.of(), List.of(row));
    }

    /** Settles a conflict, by removing the rivals of one row. */
    StaffChange keep() {
        SavedRow kept = marking.row(form.get("row"));
        Set<Decision.Place> rivals = marking.graded().summary().questions().stream()
                .filter(question -> question.kind() == Question.Kind.CONFLICT
                        && question.rows().contains(kept.entry().place()))
                .flatMap(question -> question.rows().stream())
                .collect(toSet());
        List<SavedRow> others = marking.rows().stream()
                .filter(row -> rivals.contains(row.entry().place()) && !row.equals(kept))
                .toList();
        return sent.edit("the choice", others, List.of());
    }

    StaffChange remove() {
        return sent.edit("the removal", List.of(marking.row(form.get("row"))), List.of());
    }

    private StaffChange replacing(
            String what, List<Decision> related, List<Decision> replaced, List<DecisionRow> added, List<String> mine)
            throws IOException {
        List<SavedRow> removed = sent.desk().rowsOf(replaced);
        sent.requireNoConflict(sent.desk().rowsOf(related), removed, String.join("; ", mine));
        return sent.edit(what, removed, added);
    }

    private boolean isMine(Decision row) {
        return row.entry().grader().equals(sent.grader());
    }

    private static BigDecimal shiftsIn(List<Decision> rows) {
        return Points.sum(rows, row -> row instanceof Decision.ShiftPoints shift ? shift.points() : BigDecimal.ZERO);
    }
}

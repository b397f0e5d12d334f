package gradekit.cli.review;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.SavedRow;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Turns a form that makes, changes or confirms a comment into a change. */
final class CommentForms extends StudentForm {
    CommentForms(StudentState student, Form form) {
        super(student, form);
    }

    /** The same words at the same line are one comment, so saving them again changes its points. */
    StaffChange add() throws IOException {
        SourceLine at = chosenLine();
        List<Decision> same = staff.decisionsFor(student.id()).stream()
                .filter(row ->
                        at.equals(row.line()) && row.reason().equals(form.text("reason")) && !student.isStale(row))
                .toList();
        Map<String, String> deduction = deduction(run, form);
        DecisionRow row = newRow(deduction).with(CodeLines.cellsAt(at, student.sources()));
        String mine = ("Comment " + deduction.get("score")).strip() + " at line " + at.number();
        return unlessInConflict(change("the comment").remove(staff.rowsOf(same)).add(row), same, mine);
    }

    /** Changes the reason of one row, and a comment's points. */
    StaffChange reword() {
        return reword(change("the change"), staff, List.of(namedRow()), form);
    }

    static StaffChange rewordForEveryone(StaffDecisions staff, Form form) {
        List<Decision> uses = SharedComment.allIn(staff).entrySet().stream()
                .filter(shared -> shared.getKey().key().equals(form.get("comment")))
                .findFirst()
                .orElseThrow(() -> new BadInput("That comment has been changed since. The page now shows that."))
                .getValue();
        return reword(new StaffChange(staff, "the change of a comment for everyone"), staff, staff.rowsOf(uses), form);
    }

    /** Ties a decision about older work to the work as it is now, at the line that the grader has chosen. */
    StaffChange confirm() {
        SavedRow old = namedRow();
        Map<String, String> cells = new HashMap<>(Map.of("submission", submission()));
        for (Decision decision : old.decisions()) {
            if (decision.isAboutPoints()) {
                cells.put("max", Points.text(run.maxOf(decision.topic())));
            }
            // As an answer to its own question, a score leaves the questions about deductions open.
            if (decision.ruling() instanceof Decision.SetPoints) {
                Question asked = Question.aboutOld(decision.topic(), decision, DecisionBasis.Age.OTHER_WORK);
                cells.put("question", CsvReports.text(asked.text()));
            }
        }
        if (old.first().line() != null) {
            cells.putAll(CodeLines.cellsAt(chosenLine(), student.sources()));
        }
        return change("the confirmation").rewrite(old, cells);
    }

    private static StaffChange reword(StaffChange change, StaffDecisions staff, List<SavedRow> rows, Form form) {
        for (SavedRow row : rows) {
            // New words change a row's identity, so the row itself must now say which work it was made for.
            DecisionBasis basis = staff.basisOf(row.first());
            Map<String, String> cells = new HashMap<>(Map.of(
                    "reason", CsvReports.text(form.text("reason")),
                    "submission", basis.submission(),
                    "max", row.first().isAboutPoints() ? basis.max() : ""));
            if (form.fields().containsKey("off")) {
                cells.putAll(deduction(staff.run(), form));
            }
            // A deduction that stays with its criterion is still about the maximum that it was made for.
            if (row.first().topic().equals(cells.get("criterion"))) {
                cells.put("max", basis.max());
            }
            change.rewrite(row, cells);
        }
        return change;
    }

    private static Map<String, String> deduction(ClassRun run, Form form) {
        TomlFile.require(!form.text("reason").isEmpty(), "A comment needs some text.");
        String unsigned = StringUtils.stripStart(form.text("off"), "-");
        BigDecimal off = unsigned.isEmpty()
                ? BigDecimal.ZERO
                : form.with("off", unsigned).points("off");
        return off.signum() == 0
                ? Map.of("criterion", "", "score", "", "max", "")
                : shiftCells(run, form.get("criterion"), off.negate());
    }

    private SourceLine chosenLine() {
        SourceLine at = new SourceLine(form.get("file"), NumberUtils.toInt(form.text("line")));
        TomlFile.require(
                CodeLines.textAt(at, student.sources()).isPresent(), "Choose a line of the student's code first.");
        return at;
    }
}

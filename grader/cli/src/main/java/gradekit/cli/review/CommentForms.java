package gradekit.cli.review;

import gradekit.cli.course.DecisionRow;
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

/** Turns a form that makes, changes or confirms a comment into rows. */
final class CommentForms {
    private CommentForms() {}

    /** The same words at the same line are one comment, so saving them again changes its points. */
    static StaffChange add(SubmittedForm sent) throws IOException {
        Form form = sent.form();
        SourceLine at = lineIn(sent);
        List<SavedRow> same = sent.marking().rows().stream()
                .filter(row -> at.equals(row.entry().line())
                        && row.entry().reason().equals(form.text("reason"))
                        && !sent.marking().isStale(row.first()))
                .toList();
        Map<String, String> deduction = deduction(sent.desk(), form);
        DecisionRow row =
                sent.row(deduction).with(CodeLines.cellsAt(at, sent.marking().sources()));
        sent.requireNoConflict(same, same, ("Comment " + deduction.get("score")).strip() + " at line " + at.number());
        return sent.edit("the comment", same, List.of(row));
    }

    /** Changes the reason of one row, and a comment's points. */
    static StaffChange change(SubmittedForm sent) {
        SavedRow row = sent.marking().row(sent.form().get("row"));
        return sent.edit("the change", List.of(row), List.of(changed(sent.desk(), row, sent.form())));
    }

    static StaffChange changeForEveryone(ClassSnapshot desk, Form form) {
        List<SavedRow> rows = SharedComment.allIn(desk.staff()).entrySet().stream()
                .filter(shared -> shared.getKey().key().equals(form.get("comment")))
                .findFirst()
                .map(shared -> desk.rowsOf(shared.getValue()))
                .orElseThrow(() -> new BadInput("That comment has been changed since. The page now shows that."));
        return StaffChange.ofRows(
                "the change of a comment for everyone",
                rows,
                rows.stream().map(row -> changed(desk, row, form)).toList());
    }

    /** Ties a decision about older work to the work as it is now, at the line that the grader has chosen. */
    static StaffChange confirm(SubmittedForm sent) {
        SavedRow old = sent.marking().row(sent.form().get("row"));
        Map<String, String> cells = new HashMap<>();
        cells.put("submission", sent.submission());
        for (Decision decision : old.decisions()) {
            if (decision.isAboutPoints()) {
                cells.put("max", Points.text(sent.desk().run().maxOf(decision.topic())));
            }
            // As an answer to its own question, a score leaves the questions about deductions open.
            if (decision instanceof Decision.SetPoints) {
                cells.put(
                        "question",
                        CsvReports.text(Question.aboutOld(decision.topic(), decision, DecisionBasis.Age.OTHER_WORK)
                                .text()));
            }
        }
        if (old.entry().line() != null) {
            cells.putAll(CodeLines.cellsAt(lineIn(sent), sent.marking().sources()));
        }
        return sent.edit("the confirmation", List.of(old), List.of(old.cells().with(cells)));
    }

    private static DecisionRow changed(ClassSnapshot desk, SavedRow row, Form form) {
        DecisionRow reworded =
                row.cells().with(desk.basisOf(row)).with(Map.of("reason", CsvReports.text(form.text("reason"))));
        if (!form.fields().containsKey("off")) {
            return reworded;
        }
        // A deduction that stays with its criterion is still about the maximum that it was made for.
        Map<String, String> points = new HashMap<>(deduction(desk, form));
        if (row.first().topic().equals(points.get("criterion"))) {
            points.remove("max");
        }
        return reworded.with(points);
    }

    private static Map<String, String> deduction(ClassSnapshot desk, Form form) {
        TomlFile.require(!form.text("reason").isEmpty(), "A comment needs some text.");
        Form unsigned =
                form.with("off", StringUtils.defaultIfEmpty(StringUtils.stripStart(form.text("off"), "-"), "0"));
        BigDecimal off = unsigned.points("off");
        return off.signum() == 0
                ? Map.of("criterion", "", "score", "", "max", "")
                : SubmittedForm.points(desk, form.get("criterion"), SubmittedForm.shift(off.negate()));
    }

    private static SourceLine lineIn(SubmittedForm sent) {
        SourceLine at = new SourceLine(
                sent.form().get("file"), NumberUtils.toInt(sent.form().text("line")));
        if (CodeLines.textAt(at, sent.marking().sources()).isEmpty()) {
            throw new BadInput("Choose a line of the student's code first.");
        }
        return at;
    }
}

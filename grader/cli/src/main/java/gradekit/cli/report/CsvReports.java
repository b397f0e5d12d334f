package gradekit.cli.report;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.CsvTable;
import gradekit.cli.course.FormulaEscaper;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the CSV files that staff open in a spreadsheet. */
public final class CsvReports {

    // Without it, Excel reads UTF-8 as a legacy code page.
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private CsvReports() {}

    /** A cell is blank wherever points are not settled. */
    static String grades(ClassOverview overview) throws IOException {
        List<String> ids =
                overview.rubric().criteria().stream().map(Rubric.Criterion::id).toList();
        List<List<String>> rows = new ArrayList<>();
        boolean slips = overview.rubric().slips() != null;
        List<String> header = new ArrayList<>(List.of("id", "name", "status", "score", "max"));
        header.addAll(ids);
        header.addAll(slips ? List.of("slips") : List.of());
        rows.add(header);
        for (Summary it : overview.students()) {
            List<String> row = new ArrayList<>(
                    List.of(text(it.student().id()), text(it.student().name())));
            row.addAll(List.of(it.status().toString(), number(it.score()), number(it.max())));
            ids.forEach(id -> row.add(number(it.points().get(id))));
            row.addAll(slips ? List.of(number(it.status() == Status.MISSING ? null : it.slipCost())) : List.of());
            rows.add(row);
        }
        return forExcel(rows);
    }

    /** A row for each question for a person. Filled in, it is an adjustments file. */
    static String review(ClassOverview overview) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        rows.add(
                List.of("student,name,criterion,question,report,max,score,due,reason,grader,submission,format,handed-in"
                        .split(",")));
        for (Summary it : overview.needingAPerson()) {
            for (Question question : it.questions()) {
                String max = Points.text(
                        overview.rubric().pointsOf(question.criterion()).orElse(it.max()));
                Stream<String> asked = Stream.of(
                        it.student().id(),
                        it.student().name(),
                        question.criterion(),
                        question.text(),
                        overview.report(it),
                        max);
                Stream<String> toFillIn = Stream.of("", "", "", "", it.submission(), "" + AdjustmentFiles.FORMAT, "");
                rows.add(Stream.concat(asked, toFillIn).map(CsvReports::text).toList());
            }
        }
        return forExcel(rows);
    }

    public static String forExcel(List<List<String>> rows) throws IOException {
        return BYTE_ORDER_MARK + CsvTable.csv(rows, ',');
    }

    /** Keeps a text from running as a formula, even if the spreadsheet splits the line at semicolons. */
    public static String text(String text) {
        return FormulaEscaper.guard(Sanitizer.line(text));
    }

    private static String number(@Nullable BigDecimal points) {
        return points == null ? "" : Points.text(points);
    }
}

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

    /** Returns {@code grades.csv}. A cell is blank wherever points are not settled. */
    static String grades(ClassOverview overview) throws IOException {
        List<String> ids =
                overview.rubric().criteria().stream().map(Rubric.Criterion::id).toList();
        boolean slips = overview.rubric().slips() != null;
        List<String> header = new ArrayList<>(List.of("id", "name", "status", "score", "max"));
        header.addAll(ids);
        if (slips) {
            header.add("slips");
        }
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Summary result : overview.students()) {
            List<String> row = new ArrayList<>(
                    List.of(text(result.student().id()), text(result.student().name())));
            row.addAll(List.of(result.status().toString(), number(result.score()), number(result.max())));
            ids.forEach(id -> row.add(number(result.points().get(id))));
            if (slips) {
                row.add(result.status() == Status.MISSING ? "" : number(result.slipCost()));
            }
            rows.add(row);
        }
        return forExcel(rows);
    }

    /** Returns {@code review.csv}, with a row for each question. Once staff fill it in, it is a file of adjustments. */
    static String review(ClassOverview overview) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        rows.add(
                List.of("student,name,criterion,question,report,max,score,due,reason,grader,submission,format,handed-in"
                        .split(",")));
        for (Summary result : overview.needingAPerson()) {
            for (Question question : result.questions()) {
                String max = Points.text(
                        overview.rubric().pointsOf(question.criterion()).orElse(result.max()));
                Stream<String> asked = Stream.of(
                        result.student().id(),
                        result.student().name(),
                        question.criterion(),
                        question.text(),
                        overview.report(result),
                        max);
                Stream<String> toFillIn =
                        Stream.of("", "", "", "", result.submission(), "" + AdjustmentFiles.FORMAT, "");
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

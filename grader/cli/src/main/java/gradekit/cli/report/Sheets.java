package gradekit.cli.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import gradekit.cli.result.Points;
import gradekit.cli.result.Summary;
import gradekit.cli.rubric.Rubric;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the CSV files that staff open in a spreadsheet. */
public final class Sheets {

    // Without it, Excel reads UTF-8 as a legacy code page.
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Sheets() {}

    /** A cell is blank wherever points are not settled. */
    public static String grades(Overview overview) throws IOException {
        List<String> ids =
                overview.rubric().criteria().stream().map(Rubric.Criterion::id).toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("id", "name", "status", "score", "max"), ids.stream())
                .toList());
        for (Summary it : overview.students()) {
            Stream<String> head = Stream.of(
                    text(it.student().id()),
                    text(it.student().name()),
                    it.status().toString(),
                    number(it.score()),
                    number(it.max()));
            rows.add(Stream.concat(
                            head, ids.stream().map(id -> number(it.points().get(id))))
                    .toList());
        }
        return forExcel(rows);
    }

    public static String forExcel(List<List<String>> rows) throws IOException {
        return BYTE_ORDER_MARK + csv(rows, ',');
    }

    public static String csv(List<List<String>> rows, char separator) throws IOException {
        StringWriter text = new StringWriter();
        // Brightspace's ids start with #, which must not be quoted as if it began a comment.
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .commentCharacter('\0')
                .build(text)) {
            rows.forEach(csv::writeRecord);
        }
        return text.toString();
    }

    /** Keeps a text from running as a formula, even if the spreadsheet splits the line at semicolons. */
    public static String text(String text) {
        return Plain.line(text).replaceAll("(^|;)(?=[\\s\"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])", "$1'");
    }

    private static String number(@Nullable BigDecimal points) {
        return points == null ? "" : Points.text(points);
    }
}

package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Settings;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The column of an export that gets the scores: which one it is, its maximum, and how its numbers are written. */
final class GradeColumn {
    private static final Pattern NUMBER_OR_LETTER = Pattern.compile("\\d+([.,]\\d+)*|\\p{L}");

    private final ExportFormat export;
    private final CsvTable table;
    private final int index;
    private final List<Integer> uploaded;
    private final Optional<BigDecimal> maximum;
    private final boolean decimalComma;

    GradeColumn(ExportFormat export, Settings settings) {
        this.export = export;
        this.table = export.table;
        this.index = choose(pattern(settings.column()));
        this.uploaded = Stream.concat(export.keptColumns.stream(), Stream.of(index))
                .distinct()
                .sorted()
                .toList();
        this.maximum = maximum(settings.outOf());
        this.decimalComma = hasDecimalComma();
    }

    /** Writes the upload with the export's own ending, separator and encoding, and returns its path. */
    Path write(OutputFolder out, List<List<String>> lines) throws IOException {
        List<List<String>> all = new ArrayList<>(lines);
        all.add(0, uploaded.stream().map(this::header).toList());
        String name = Strings.CI.endsWith(table.file().toString(), ".xls") ? "upload.xls" : "upload.csv";
        String mark = table.charset().name().startsWith("UTF-16") ? "\uFEFF" : "";
        out.write(name, (mark + CsvTable.csv(all, table.separator())).getBytes(table.charset()));
        return out.root().resolve(name);
    }

    /** Returns a row with the student's score in it, and the cells that the import needs beside that. */
    List<String> line(CsvTable.Row row, Summary student) {
        BigDecimal points = isCapped(student) ? student.max() : requireNonNullElse(student.score(), BigDecimal.ZERO);
        BigDecimal scaled =
                points.multiply(maximum.orElse(student.max())).divide(student.max(), 2, RoundingMode.HALF_UP);
        List<String> line = new ArrayList<>();
        for (int column : uploaded) {
            line.add(column < row.cells().size() ? row.cells().get(column) : "");
        }
        line.set(uploaded.indexOf(index), scaled.toPlainString().replace('.', decimalComma ? ',' : '.'));
        return line;
    }

    /** Whether a bonus has taken the student's score above what the import accepts. */
    boolean isCapped(Summary student) {
        return !export.takesBonus()
                && requireNonNullElse(student.score(), BigDecimal.ZERO).compareTo(student.max()) > 0;
    }

    boolean isExcused(CsvTable.Row row) {
        return cell(row).equalsIgnoreCase("EX");
    }

    String name() {
        return header(index);
    }

    Optional<String> warning() {
        return export.warning(index);
    }

    String cell(CsvTable.Row row) {
        return row.at(index);
    }

    /** Whether the export has more than a blank or a zero for a student. */
    boolean hasPoints(CsvTable.Row row) {
        return !cell(row).matches("-?|0+([.,]0*)?");
    }

    // Letter case, blanks and punctuation do not matter. A title that ends in a number or a letter must fit whole,
    // so "Lab 1" is not found in "Lab 10", "Lab 1.5" or "Prelab 1", nor "Part I" in "Part II".
    private static Pattern pattern(String wanted) {
        String title = NameNormalizer.caseless(wanted).strip();
        List<String> parts = new ArrayList<>();
        Matcher part = NUMBER_OR_LETTER.matcher(title);
        while (part.find()) {
            boolean number = Character.isDigit(part.group().charAt(0));
            parts.add(number ? "(?<!\\d[.,]?)" + Pattern.quote(part.group()) + "(?![.,]?\\d)" : part.group());
        }
        String loosely = String.join("[^\\p{L}\\d]*", parts);
        if (!title.matches("(?s).*(\\d|\\s([ivx]+|\\p{Ll}))")) {
            return Pattern.compile(loosely);
        }
        return Pattern.compile((Character.isLetter(title.charAt(0)) ? "(?<!\\p{Ll})" : "") + loosely + "(?!\\p{L})");
    }

    // A column whose whole title fits is better than one that only contains the words.
    private int choose(Pattern wanted) {
        List<Integer> all = export.gradeColumns;
        if (all.isEmpty()) {
            throw new BadInput(table.file() + " has no grade column. Create the assignment, and export again.");
        }
        List<Integer> fitting = all.stream()
                .filter(column -> wanted.matcher(bareTitle(column)).matches())
                .toList();
        if (fitting.isEmpty()) {
            fitting = all.stream()
                    .filter(column -> wanted.matcher(NameNormalizer.caseless(header(column)))
                            .find())
                    .toList();
        }
        if (fitting.size() != 1) {
            String options = all.stream()
                    .map(column -> "\n  --column \"" + header(column) + "\"")
                    .collect(joining());
            throw new BadInput((fitting.isEmpty() ? "No column has that name. " : "") + "Which column of "
                    + table.file() + " is this assignment? Add one of these:" + options);
        }
        return fitting.get(0);
    }

    private String bareTitle(int column) {
        return NameNormalizer.caseless(export.title(header(column))).replaceAll("^[^\\p{L}\\d]+|[^\\p{L}\\d]+$", "");
    }

    // A plain roster gets a new column, which needs no maximum: it takes the rubric's.
    private Optional<BigDecimal> maximum(@Nullable BigDecimal given) {
        Optional<BigDecimal> stated = CsvTable.number(export.maximum(index)).filter(max -> max.signum() > 0);
        if (given != null && stated.filter(max -> max.compareTo(given) != 0).isPresent()) {
            throw new BadInput("out-of is " + given + ", but " + table.file() + " says that \"" + header(index)
                    + "\" is out of " + export.maximum(index) + ". Leave out-of out, or correct it.");
        }
        Optional<BigDecimal> known = stated.or(() -> Optional.ofNullable(given));
        if (known.map(max -> max.signum() <= 0).orElse(index < table.header().size())) {
            throw new BadInput(table.file() + " gives no clear maximum for \"" + header(index)
                    + "\". Add --out-of with that maximum.");
        }
        return known;
    }

    // The export's own numbers show its form. Without any, semicolons suggest a decimal comma.
    private boolean hasDecimalComma() {
        List<Integer> columns = export.gradeColumns;
        return Stream.concat(
                        Stream.of(export.maximum(index)),
                        table.rows().stream().flatMap(row -> columns.stream().map(row::at)))
                .filter(cell -> cell.matches("\\d[\\d.,]*[.,]\\d{1,2}"))
                .findFirst()
                .map(cell -> cell.matches(".*,\\d{1,2}"))
                .orElse(table.separator() == ';');
    }

    private String header(int column) {
        return column < table.header().size() ? table.header().get(column) : "score";
    }
}

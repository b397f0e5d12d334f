package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.Settings;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The column of an export that gets the scores: which one it is, its maximum, and how its numbers are written. */
final class GradeColumn {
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

    List<String> headerLine() {
        return uploaded.stream().map(this::header).toList();
    }

    /** Returns a row with the student's score in it, and the cells that the import needs beside that. */
    List<String> line(CsvTable.Row row, Summary student) {
        String score = (isCapped(student) ? student.max() : requireNonNullElse(student.score(), BigDecimal.ZERO))
                .multiply(maximum.orElse(student.max()))
                .divide(student.max(), 2, RoundingMode.HALF_UP)
                .toPlainString()
                .replace('.', decimalComma ? ',' : '.');
        return uploaded.stream()
                .map(it -> it == index
                        ? score
                        : it < row.cells().size() ? row.cells().get(it) : "")
                .toList();
    }

    /** Whether a bonus has taken the student's score above what the import accepts. */
    boolean isCapped(Summary student) {
        return !export.takesBonus()
                && requireNonNullElse(student.score(), BigDecimal.ZERO).compareTo(student.max()) > 0;
    }

    boolean isExcused(CsvTable.Row row) {
        return row.at(index).equalsIgnoreCase("EX");
    }

    String name() {
        return header(index);
    }

    Optional<String> warning() {
        return export.warning(index);
    }

    /** Returns what the export has in this column for a student, unless that is nothing or a zero. */
    Optional<String> entry(CsvTable.Row row) {
        return Optional.of(row.at(index)).filter(it -> !it.matches("-?|0+([.,]0*)?"));
    }

    // Letter case, blanks and punctuation do not matter. One of a series counts only as a whole,
    // so "Lab 1" is not found in "Lab 10", "Lab 1.5" or "Prelab 1", nor "Part I" in "Part II".
    private static Pattern pattern(String wanted) {
        boolean numbered = NameNormalizer.caseless(wanted).strip().matches("(?s).*(\\d|\\s([ivx]+|\\p{Ll}))");
        return Pattern.compile((numbered && Character.isLetter(wanted.strip().charAt(0)) ? "(?<!\\p{Ll})" : "")
                + Pattern.compile("\\d+([.,]\\d+)*|\\p{L}")
                        .matcher(NameNormalizer.caseless(wanted))
                        .results()
                        .map(it -> Character.isDigit(it.group().charAt(0))
                                ? "(?<!\\d[.,]?)" + Pattern.quote(it.group()) + "(?![.,]?\\d)"
                                : it.group())
                        .collect(joining("[^\\p{L}\\d]*"))
                + (numbered ? "(?!\\p{L})" : ""));
    }

    private int choose(Pattern wanted) {
        List<Integer> all = export.gradeColumns;
        List<Integer> exact = all.stream()
                .filter(it -> wanted.matcher(NameNormalizer.caseless(export.title(header(it)))
                                .replaceAll("^[^\\p{L}\\d]+|[^\\p{L}\\d]+$", ""))
                        .matches())
                .toList();
        List<Integer> fitting = exact.isEmpty()
                ? all.stream()
                        .filter(it -> wanted.matcher(NameNormalizer.caseless(header(it)))
                                .find())
                        .toList()
                : exact;
        if (all.isEmpty()) {
            throw new BadInput(table.file() + " has no grade column. Create the assignment, and export again.");
        }
        if (fitting.size() != 1) {
            throw new BadInput((fitting.isEmpty() ? "No column has that name. " : "") + "Which column of "
                    + table.file() + " is this assignment? Add one of these:"
                    + all.stream()
                            .map(it -> "\n  --column \"" + header(it) + "\"")
                            .collect(joining()));
        }
        return fitting.get(0);
    }

    // A plain roster gets a new column, which needs no maximum: it takes the rubric's.
    private Optional<BigDecimal> maximum(@Nullable BigDecimal given) {
        Optional<BigDecimal> stated = CsvTable.number(export.maximum(index)).filter(it -> it.signum() > 0);
        if (given != null && stated.filter(it -> it.compareTo(given) != 0).isPresent()) {
            throw new BadInput("out-of is " + given + ", but " + table.file() + " says that \"" + header(index)
                    + "\" is out of " + export.maximum(index) + ". Leave out-of out, or correct it.");
        }
        Optional<BigDecimal> known = stated.or(() -> Optional.ofNullable(given));
        if (known.map(it -> it.signum() <= 0).orElse(index < table.header().size())) {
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

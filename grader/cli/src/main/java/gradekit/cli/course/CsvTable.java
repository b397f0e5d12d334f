package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import gradekit.cli.score.Decision;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A CSV file as people really save it: in any usual encoding, with commas, semicolons or tabs, a title above the header,
 * and blank rows.
 *
 * @param names the header as letters and digits alone, by which columns are found. A column of notes has none.
 */
public record CsvTable(
        Path file,
        Charset charset,
        char separator,
        List<Row> above,
        List<String> header,
        List<Row> rows,
        List<String> names) {

    private static final int MOST_TITLE_ROWS = 20;
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([.,]\\d{3})+[.,]\\d{1,2}");
    private static final Pattern NUMBER = Pattern.compile("(?![1-9]\\d{0,2},\\d{3}$)(\\d{1,9}([.,]\\d*)?|[.,]\\d+)");

    public CsvTable(Path file, Charset charset, char separator, List<Row> above, List<String> header, List<Row> rows) {
        this(
                file,
                charset,
                separator,
                above,
                header,
                rows,
                header.stream()
                        .map(name -> name.strip().startsWith("#") ? "" : NameNormalizer.fold(name))
                        .toList());
    }

    /** What is wrong with a row. */
    public static final class BadRow extends BadInput {
        private static final long serialVersionUID = 1L;

        private final String problem;

        BadRow(Decision.Place place, String problem) {
            super(place + ": " + problem + ".");
            this.problem = problem;
        }

        public String problem() {
            return problem;
        }
    }

    /** A row, with its line in the file. */
    public record Row(Path file, long line, List<String> cells) {

        /** Returns a cell without the blanks around it. A column that is not there is blank. */
        public String at(int column) {
            return column >= 0 && column < cells.size() ? NameNormalizer.squeeze(cells.get(column)) : "";
        }

        public BadInput problem(String what) {
            return new BadRow(place(), what);
        }

        BadInput unclosedQuote() {
            return problem(
                    "a quotation mark is opened and not closed, so the rows below it would be lost. Close it, or remove it");
        }

        public Decision.Place place() {
            return new Decision.Place(file.toString(), line);
        }
    }

    /** Reads the table whose header passes the test, if the file has one. */
    public static Optional<CsvTable> read(Path file, String what, Charset codePage, Predicate<CsvTable> isHeader) {
        byte[] bytes = TextFile.bytes(file, what);
        if (bytes.length > 1 && bytes[0] == 'P' && bytes[1] == 'K') {
            throw new BadInput("The " + what + " " + file
                    + " is a workbook or a zip. It must be a CSV file: export or save it as one.");
        }
        String text = TextFile.decode(bytes, codePage);
        for (char separator : new char[] {',', ';', '\t'}) {
            List<Row> rows = new ArrayList<>();
            OptionalLong broken = parse(file, text, separator, rows::add);
            for (int i = 0; i < Math.min(rows.size(), MOST_TITLE_ROWS); i++) {
                List<String> header = rows.get(i).cells;
                CsvTable table = new CsvTable(
                        file,
                        TextFile.unicodeOr(codePage, bytes),
                        separator,
                        rows.subList(0, i),
                        header,
                        rows.subList(i + 1, rows.size()));
                if (isHeader.test(table)) {
                    if (broken.isPresent()) {
                        throw new Row(file, broken.getAsLong(), List.of()).unclosedQuote();
                    }
                    return Optional.of(table.checked());
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the column with the first of these names that the table has, in any letter case and spacing; or -1. */
    public int column(String... names) {
        List<Integer> found = columns(names);
        return found.isEmpty() ? -1 : found.get(0);
    }

    /** Returns the columns with these names that the table has. */
    public List<Integer> columns(String... wanted) {
        return Stream.of(wanted)
                .map(NameNormalizer::fold)
                .map(names::indexOf)
                .filter(i -> i >= 0)
                .toList();
    }

    public boolean has(String... names) {
        return column(names) >= 0;
    }

    /** Returns the columns whose header matches, ignoring letter case. */
    public List<Integer> columnsLike(String pattern) {
        return IntStream.range(0, header.size())
                .filter(i -> NameNormalizer.squeeze(header.get(i)).matches("(?i)" + pattern))
                .boxed()
                .toList();
    }

    public CsvTable with(List<String> otherHeader, List<Row> otherRows) {
        return new CsvTable(file, charset, separator, above, otherHeader, otherRows);
    }

    /** Reads a number with a decimal point or comma. "1,000" could be either, so it is not read. */
    public static Optional<BigDecimal> number(String cell) {
        if (cell.isEmpty()) {
            return Optional.empty();
        }
        String digits = cell.replace(" ", "");
        if (GROUPED.matcher(digits).matches()) {
            digits = digits.replaceAll("[.,](?=\\d{3})", "");
        }
        return NUMBER.matcher(digits).matches()
                ? Optional.of(new BigDecimal(digits.replace(',', '.')))
                : Optional.empty();
    }

    /** Returns the whole table, with what stands above its header, as a file that any spreadsheet reads as UTF-8. */
    public byte[] bytes() throws IOException {
        List<List<String>> lines = new ArrayList<>();
        above.forEach(row -> lines.add(row.cells));
        lines.add(header);
        rows.forEach(row -> lines.add(row.cells));
        return ("\uFEFF" + csv(lines, separator)).getBytes(UTF_8);
    }

    /** Writes rows as CSV. */
    public static String csv(List<List<String>> rows, char separator) throws IOException {
        StringWriter text = new StringWriter();
        // An id may start with #, which must not be quoted as if it began a comment.
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .commentCharacter('\0')
                .build(text)) {
            rows.forEach(csv::writeRecord);
        }
        return text.toString();
    }

    // A cell beyond the header means that the columns have slipped, as after an unquoted decimal comma.
    private CsvTable checked() {
        List<Row> body = rows.stream().filter(row -> !row.cells.equals(header)).toList();
        for (Row row : body) {
            if (IntStream.range(header.size(), row.cells.size())
                    .anyMatch(i -> !row.at(i).isEmpty())) {
                throw row.problem(
                        "it has more cells than the header. Put quotes around a cell that holds a '" + separator + "'");
            }
        }
        return with(header, body);
    }

    // Returns the line from which on the text cannot be read, if there is one.
    private static OptionalLong parse(Path file, String text, char separator, Consumer<Row> rows) {
        long next = 1;
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .ofCsvRecord(text)) {
            for (CsvRecord record : csv) {
                next = record.getStartingLineNumber()
                        + 1
                        + StringUtils.countMatches(String.join("", record.getFields()), '\n');
                if (record.getFields().stream().anyMatch(cell -> !cell.isBlank())) {
                    rows.accept(new Row(file, record.getStartingLineNumber(), record.getFields()));
                }
            }
            return OptionalLong.empty();
        } catch (IOException | CsvParseException e) {
            return OptionalLong.of(next);
        }
    }
}

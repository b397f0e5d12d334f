package gradekit.cli.course;

import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds and reads staff's tables of decisions. None is passed over in silence. */
public final class AdjustmentFiles {
    public static final int FORMAT = 1;
    private static final List<String> DECIDING = List.of("score", "due", "reason", "partner", "handed-in");
    private static final List<String> DESCRIBING = List.of("student", "criterion", "file", "line", "grader");
    private static final List<String> FROM_REVIEW_CSV =
            List.of("name", "question", "report", "max", "submission", "format");
    private static final List<String> KNOWN = Stream.of(DECIDING, DESCRIBING, FROM_REVIEW_CSV)
            .flatMap(List::stream)
            .toList();

    private AdjustmentFiles() {}

    /** Reads every table in or named like {@code adjustments}, through links too. */
    public static List<CsvTable> read(Path out, Charset codePage) throws IOException {
        Map<Path, Path> files = new LinkedHashMap<>();
        collect(OutputPaths.entriesFor(out, OutputPaths.ADJUSTMENTS), files);
        List<CsvTable> tables = new ArrayList<>();
        for (Path file : files.values()) {
            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                tables.add(readOne(file, codePage));
            }
        }
        return tables;
    }

    static CsvTable readOne(Path file, Charset codePage) {
        CsvTable table = CsvTable.read(file, "adjustments file", codePage, header -> header.has("student"))
                .orElseThrow(
                        () -> new BadInput(file + " has no column called student. Start from a copy of review.csv."));
        List<String> names = columnNames(table);
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column).strip();
            boolean known = name.startsWith("#") || (KNOWN.contains(name) && table.column(name) == column);
            for (CsvTable.Row row : table.rows()) {
                if (!known && !row.at(column).isEmpty()) {
                    throw row.problem("the column \"" + name
                            + "\" is filled in, but is unknown or stands twice. Name it " + String.join(", ", DECIDING)
                            + ", criterion, file, line or grader; or start its name with # to keep notes there");
                }
            }
        }
        return table;
    }

    /** Returns a table's header, with each known column under its usual name, however the file spells it. */
    static List<String> columnNames(CsvTable table) {
        List<String> names = new ArrayList<>(table.header());
        KNOWN.stream().filter(table::has).forEach(name -> names.set(table.column(name), name));
        return names;
    }

    /** Returns whose work counts for each student who has a partner, both as the table spells them. */
    public static Map<String, String> partnersIn(CsvTable table) {
        int student = table.column("student");
        int partner = table.column("partner");
        Map<String, String> partners = new LinkedHashMap<>();
        table.rows().stream()
                .filter(row -> !row.at(partner).isEmpty())
                .forEach(row -> partners.put(row.at(student), row.at(partner)));
        return partners;
    }

    /** Returns those of a table's rows that decide something. */
    static List<CsvTable.Row> deciding(CsvTable table, List<CsvTable.Row> rows) {
        int student = table.column("student");
        List<Integer> columns = table.columns(DECIDING.toArray(String[]::new));
        return rows.stream()
                .filter(row -> !row.at(student).isEmpty()
                        && columns.stream().anyMatch(column -> !row.at(column).isEmpty()))
                .toList();
    }

    // A file that two links lead to counts once.
    private static void collect(List<Path> entries, Map<Path, Path> files) throws IOException {
        for (Path entry : entries) {
            if (!Files.exists(entry)) {
                throw new BadInput(entry
                        + " is a link that leads nowhere, so its decisions cannot be read. Mend it, or remove it.");
            }
            if (files.putIfAbsent(entry.toRealPath(), entry) == null) {
                collect(OutputPaths.entries(entry), files);
            }
        }
    }
}

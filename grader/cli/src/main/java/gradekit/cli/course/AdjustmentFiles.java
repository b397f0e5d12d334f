package gradekit.cli.course;

import static java.util.stream.Collectors.toMap;

import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds and reads staff's tables of decisions. None is passed over in silence. */
public final class AdjustmentFiles {
    public static final int FORMAT = 1;
    private static final List<String> DECIDING = List.of("score", "due", "reason", "partner", "handed-in");
    private static final List<String> DESCRIBING = List.of(
            "student",
            "criterion",
            "file",
            "line",
            "grader",
            "name",
            "question",
            "report",
            "max",
            "submission",
            "format");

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

    public static CsvTable readOne(Path file, Charset codePage) {
        CsvTable table = CsvTable.read(file, "adjustments file", codePage, it -> it.has("student"))
                .orElseThrow(
                        () -> new BadInput(file + " has no column called student. Start from a copy of review.csv."));
        Collection<Integer> known = columnsOf(table).values();
        for (CsvTable.Row row : table.rows()) {
            for (int column = 0; column < table.header().size(); column++) {
                String name = table.header().get(column).strip();
                if (!row.at(column).isEmpty() && !known.contains(column) && !name.startsWith("#")) {
                    throw row.problem("the column \"" + name
                            + "\" is filled in, but is unknown or stands twice. Name it " + String.join(", ", DECIDING)
                            + ", criterion, file, line or grader; or start its name with # to keep notes there");
                }
            }
        }
        return table;
    }

    /** Returns where each known column is, or -1. Looking them up for every cell would take seconds in a large class. */
    static Map<String, Integer> columnsOf(CsvTable table) {
        return Stream.concat(DECIDING.stream(), DESCRIBING.stream()).collect(toMap(name -> name, table::column));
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
    static Stream<CsvTable.Row> deciding(CsvTable table, List<CsvTable.Row> rows) {
        int student = table.column("student");
        List<Integer> columns = table.columns(DECIDING.toArray(String[]::new));
        return rows.stream()
                .filter(row -> !row.at(student).isEmpty()
                        && columns.stream().anyMatch(column -> !row.at(column).isEmpty()));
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

package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import gradekit.cli.score.Decision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The text of a row in a file of decisions.
 *
 * @param file its path from the output folder
 * @param cells the texts that are not blank, by their column's usual name
 */
public record DecisionRow(String file, Map<String, String> cells) {
    private static final List<String> COLUMNS =
            List.of("student,criterion,score,due,reason,grader,file,line,max,submission".split(",", -1));

    static DecisionRow of(String file, List<String> columnNames, CsvTable.Row row) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int column = 0; column < columnNames.size(); column++) {
            if (!row.at(column).isEmpty()) {
                cells.put(columnNames.get(column), row.cells().get(column));
            }
        }
        return new DecisionRow(file, cells);
    }

    /** Returns what a cell says, on one line. It is empty if the row has no such cell. */
    public String get(String column) {
        return FormulaEscaper.unguard(NameNormalizer.squeeze(cells.getOrDefault(column, "")));
    }

    boolean has(String column) {
        return cells.containsKey(column);
    }

    /** Returns the same row with other texts in these columns. */
    public DecisionRow with(Map<String, String> changed) {
        Map<String, String> all = new LinkedHashMap<>(cells);
        all.putAll(new TreeMap<>(changed));
        all.values().removeIf(String::isEmpty);
        return new DecisionRow(file, all);
    }

    public static CsvTable newTable(Path file) {
        return new CsvTable(file, UTF_8, ',', List.of(), COLUMNS, List.of());
    }

    /** Returns a table without the rows at some places, and with others at its end. It gains the columns that they need. */
    public static CsvTable edited(CsvTable table, Set<Decision.Place> removed, List<DecisionRow> added) {
        List<String> names = AdjustmentFiles.columnNames(table);
        List<String> missing = added.stream()
                .flatMap(row -> row.cells.keySet().stream())
                .filter(name -> !names.contains(name))
                .distinct()
                .toList();
        names.addAll(missing);
        List<List<String>> lines = table.rows().stream()
                .filter(row -> !removed.contains(row.place()))
                .map(CsvTable.Row::cells)
                .collect(toCollection(ArrayList::new));
        for (DecisionRow row : added) {
            List<String> line = new ArrayList<>(Collections.nCopies(names.size(), ""));
            row.cells.forEach((name, text) -> line.set(names.indexOf(name), text));
            lines.add(line);
        }
        List<CsvTable.Row> rows = new ArrayList<>();
        lines.forEach(
                line -> rows.add(new CsvTable.Row(table.file(), table.above().size() + rows.size() + 2L, line)));
        return table.with(
                Stream.concat(table.header().stream(), missing.stream()).toList(), rows);
    }
}

package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.score.Decision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A row for a file of decisions.
 *
 * @param file its path from the output folder
 * @param cells the texts that are not blank, by their column's name
 */
public record DecisionRow(String file, Map<String, String> cells) {
    private static final List<String> COLUMNS =
            List.of("student,criterion,score,due,reason,grader,file,line,max,submission".split(",", -1));

    public static DecisionRow of(Path out, CsvTable table, CsvTable.Row row) {
        Map<String, String> cells = new LinkedHashMap<>();
        IntStream.range(0, row.cells().size())
                .filter(i -> !row.at(i).isEmpty())
                .forEach(i -> cells.put(table.header().get(i), row.cells().get(i)));
        return new DecisionRow(out.relativize(table.file()).toString(), cells);
    }

    /** Returns the same row with other texts in these columns, however the file spells them. */
    public DecisionRow with(Map<String, String> changed) {
        Map<String, String> all = new LinkedHashMap<>(cells);
        all.keySet().removeIf(name -> !name.strip().startsWith("#") && changed.containsKey(NameNormalizer.fold(name)));
        all.putAll(new TreeMap<>(changed));
        all.values().removeIf(String::isEmpty);
        return new DecisionRow(file, all);
    }

    public static CsvTable newTable(Path file) {
        return new CsvTable(file, UTF_8, ',', List.of(), COLUMNS, List.of());
    }

    /** Returns a table without the rows at some places, and with others at its end. It gains the columns that they need. */
    public static CsvTable edited(CsvTable table, Set<Decision.Place> removed, List<DecisionRow> added) {
        List<String> header = new ArrayList<>(table.header());
        List<List<String>> lines = new ArrayList<>(table.rows().stream()
                .filter(row -> !removed.contains(row.place()))
                .map(CsvTable.Row::cells)
                .toList());
        Map<String, Integer> columns = new HashMap<>();
        for (DecisionRow row : added) {
            row.cells.keySet().forEach(name -> columns.computeIfAbsent(name, unused -> columnFor(name, table, header)));
            List<String> line = new ArrayList<>(Collections.nCopies(header.size(), ""));
            row.cells.forEach((name, text) -> line.set(requireNonNull(columns.get(name)), text));
            lines.add(line);
        }
        long first = table.above().size() + 2L;
        return table.with(
                header,
                IntStream.range(0, lines.size())
                        .mapToObj(i -> new CsvTable.Row(table.file(), first + i, lines.get(i)))
                        .toList());
    }

    private static int columnFor(String name, CsvTable table, List<String> header) {
        if (header.contains(name)) {
            return header.indexOf(name);
        }
        if (!name.strip().startsWith("#") && table.has(name)) {
            return table.column(name);
        }
        header.add(name);
        return header.size() - 1;
    }
}

package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import gradekit.cli.score.Fingerprint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row in a file of decisions, by what it says, since its number changes whenever the file does. */
record DecisionRow(Path file, Map<String, String> cells) {
    private static final List<String> COLUMNS =
            List.of("student,criterion,score,due,reason,grader,file,line,max,submission".split(",", -1));

    static DecisionRow of(Table table, Table.Row row) {
        Map<String, String> cells = new LinkedHashMap<>();
        IntStream.range(0, row.cells().size())
                .filter(i -> !row.at(i).isEmpty())
                .forEach(i -> cells.put(table.header().get(i), row.cells().get(i)));
        return new DecisionRow(table.file(), cells);
    }

    String key() {
        return Fingerprint.of((file.getFileName() + new TreeMap<>(cells).toString()).getBytes(UTF_8));
    }

    /** Returns the same row with other texts in these columns, however the file spells them. */
    DecisionRow with(Map<String, String> changed) {
        Map<String, String> all = new LinkedHashMap<>(cells);
        all.keySet().removeIf(it -> !it.strip().startsWith("#") && changed.containsKey(Spelling.fold(it)));
        all.putAll(changed);
        all.values().removeIf(String::isEmpty);
        return new DecisionRow(file, all);
    }

    /** Returns the tables as they will be after these changes. */
    static List<Table> edited(List<Table> tables, List<DecisionRow> removed, List<DecisionRow> added) {
        Map<Path, Table> byFile = new LinkedHashMap<>();
        tables.forEach(it -> byFile.put(it.file(), it));
        removed.forEach(row -> byFile.computeIfPresent(row.file, (file, table) -> row.takenFrom(table)));
        added.forEach(row -> byFile.put(
                row.file,
                row.addedTo(byFile.getOrDefault(
                        row.file, new Table(row.file, UTF_8, ',', List.of(), COLUMNS, List.of())))));
        return List.copyOf(byFile.values());
    }

    private Table takenFrom(Table table) {
        Set<String> own = Set.copyOf(cells.values());
        List<Table.Row> rows = new ArrayList<>(table.rows());
        rows.stream()
                .filter(it -> Set.copyOf(of(table, it).cells.values()).equals(own))
                .findFirst()
                .ifPresent(rows::remove);
        return table.with(table.header(), rows);
    }

    private Table addedTo(Table table) {
        List<String> header = new ArrayList<>(table.header());
        ToIntFunction<String> column = name -> header.contains(name) ? header.indexOf(name) : table.column(name);
        cells.keySet().stream()
                .filter(name -> column.applyAsInt(name) < 0)
                .toList()
                .forEach(header::add);
        List<String> line = new ArrayList<>(Collections.nCopies(header.size(), ""));
        cells.forEach((name, text) -> line.set(column.applyAsInt(name), text));
        Table.Row row = new Table.Row(file, table.rows().size() + 2L, line);
        return table.with(
                header, Stream.concat(table.rows().stream(), Stream.of(row)).toList());
    }
}

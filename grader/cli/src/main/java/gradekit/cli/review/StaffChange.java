package gradekit.cli.review;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.History;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.Decision;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One change by a grader, of rows and of files in {@code replacements/}. It is saved whole, or not at all.
 *
 * @param what its name, as in "Undo the comment for Ann"
 * @param reverses the change that it undoes or redoes
 * @param dismissed vanished decisions that it agrees to do without
 */
record StaffChange(
        String what,
        List<SavedRow> removed,
        List<DecisionRow> added,
        History.FileChanges files,
        History.@Nullable Change reverses,
        List<String> dismissed) {

    static StaffChange ofRows(String what, List<SavedRow> removed, List<DecisionRow> added) {
        return new StaffChange(what, removed, added, History.FileChanges.NONE, null, List.of());
    }

    StaffChange withFiles(History.FileChanges changed) {
        return new StaffChange(what, removed, added, changed, reverses, dismissed);
    }

    /** Saves the change, unless the next run would refuse it, and returns the class as it is then. */
    ClassSnapshot save(ClassSnapshot desk, String id, String grader) throws IOException {
        boolean sameRows = removed.stream().map(SavedRow::cells).toList().equals(added);
        TomlFile.require(!sameRows || !files.paths().isEmpty() || !dismissed.isEmpty(), "Nothing was changed.");
        requireFilesAsBefore(desk.out());
        Map<Path, CsvTable> changed = changedTables(desk);
        Map<Path, CsvTable> all = new LinkedHashMap<>();
        desk.staff().tables().forEach(table -> all.put(table.file(), table));
        all.putAll(changed);
        ClassSnapshot after = readBack(desk, List.copyOf(all.values()));
        List<SavedRow> saved = savedRows(after, changed);
        requireNoNewRival(after, saved);

        History.Change change = new History.Change(
                id,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                grader,
                what,
                reverses == null ? "" : reverses.id(),
                reverses != null && !reverses.isUndo(),
                removed.stream().map(SavedRow::forHistory).toList(),
                saved.stream().map(SavedRow::forHistory).toList(),
                files,
                rivalsOf(removed, after).map(Decision::identity).collect(toSet()),
                dismissed);
        // The code goes first, since rows are tied to it.
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        files.after().forEach((path, bytes) -> contents.put(desk.out().resolve(path), bytes));
        for (CsvTable table : changed.values()) {
            contents.put(table.file(), table.bytes());
        }
        try (PendingFiles drafts = new PendingFiles()) {
            drafts.write(contents);
            after.staff().compareWith(desk.staff().history().append(desk.out(), change));
            drafts.moveIntoPlace();
        }
        for (String path : files.before().keySet()) {
            if (!files.after().containsKey(path)) {
                Files.delete(desk.out().resolve(path));
            }
        }
        // Replacements are read from the disk, where they have only now arrived.
        return files.paths().isEmpty()
                ? after
                : new ClassSnapshot(
                        desk.run(), StaffDecisions.read(desk.run(), desk.staff().previous()));
    }

    // The files that gain a row come first, so that a crash between two files loses nothing.
    private Map<Path, CsvTable> changedTables(ClassSnapshot desk) {
        Set<Decision.Place> places =
                removed.stream().map(row -> row.entry().place()).collect(toSet());
        Map<Path, CsvTable> changed = new LinkedHashMap<>();
        for (String name : Stream.concat(added.stream(), removed.stream().map(SavedRow::cells))
                .map(DecisionRow::file)
                .distinct()
                .toList()) {
            Path file = desk.out().resolve(name);
            CsvTable table = desk.staff().tables().stream()
                    .filter(known -> known.file().equals(file))
                    .findFirst()
                    .orElse(DecisionRow.newTable(file));
            changed.put(file, DecisionRow.edited(table, places, addedTo(desk, file)));
        }
        return changed;
    }

    private List<DecisionRow> addedTo(ClassSnapshot desk, Path file) {
        return added.stream()
                .filter(row -> desk.out().resolve(row.file()).equals(file))
                .toList();
    }

    private static ClassSnapshot readBack(ClassSnapshot desk, List<CsvTable> tables) throws IOException {
        try {
            return new ClassSnapshot(desk.run(), desk.staff().with(tables));
        } catch (CsvTable.BadRow refused) {
            // The row was never saved, so its number would only mislead.
            throw new BadInput(StringUtils.capitalize(refused.problem()) + ".");
        }
    }

    // New rows stand at the end of their tables.
    private List<SavedRow> savedRows(ClassSnapshot after, Map<Path, CsvTable> changed) {
        Set<Decision.Place> places = changed.values().stream()
                .flatMap(table -> table.rows().stream()
                        .skip(table.rows().size() - addedTo(after, table.file()).size()))
                .map(CsvTable.Row::place)
                .collect(toSet());
        return after.rowsOf(after.staff().decisions().stream()
                .filter(row -> places.contains(row.entry().place()))
                .toList());
    }

    private void requireFilesAsBefore(Path out) throws IOException {
        for (String path : files.paths()) {
            byte[] now = Files.exists(out.resolve(path)) ? Files.readAllBytes(out.resolve(path)) : null;
            if (!Arrays.equals(now, files.before().get(path))) {
                throw UndoForms.changedSince(path);
            }
        }
    }

    // A row that comes back must not contradict one that somebody has saved since it went.
    private void requireNoNewRival(ClassSnapshot after, List<SavedRow> saved) {
        if (reverses != null) {
            List<Decision> newer = rivalsOf(saved, after)
                    .filter(rival -> !reverses.rivals().contains(rival.identity()))
                    .toList();
            after.rowsOf(newer).stream()
                    .filter(row -> !saved.contains(row))
                    .findFirst()
                    .ifPresent(row -> {
                        throw UndoForms.changedSince(row.signed());
                    });
        }
    }

    private static Stream<Decision> rivalsOf(List<SavedRow> rows, ClassSnapshot desk) {
        return rows.stream()
                .flatMap(row -> row.decisions().stream())
                .filter(Decision::isExclusive)
                .flatMap(own -> desk.staff().decisionsFor(own.entry().student()).stream()
                        .filter(other -> other.isExclusive() && other.topic().equals(own.topic())));
    }
}

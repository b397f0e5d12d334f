package gradekit.cli.review;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.FolderRecords;
import gradekit.cli.course.History;
import gradekit.cli.course.SavedRow;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.Decision;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One change by a grader, of rows and of files in {@code replacements/}. It is saved whole, or not at all. */
final class StaffChange {
    final List<SavedRow> removed = new ArrayList<>();
    /** The identities of vanished decisions that the grader agrees to do without. */
    final List<String> dismissed = new ArrayList<>();

    private final StaffDecisions staff;
    private final Path out;
    private final String what;
    private final List<DecisionRow> added = new ArrayList<>();
    private final History.FileChanges files = new History.FileChanges(new TreeMap<>(), new TreeMap<>());
    private History.@Nullable Change reverses;

    /** Starts an empty change. Its name completes a sentence such as "Undo the comment for Ann". */
    StaffChange(StaffDecisions staff, String what) {
        this.staff = staff;
        this.out = staff.run().out();
        this.what = what;
    }

    /** Undoes or redoes the change with this id, if all that it did is still so. */
    static StaffChange reversing(StaffDecisions staff, String id) throws IOException {
        History.Change past = staff.history()
                .find(id)
                .filter(staff.history()::isReversible)
                .orElseThrow(() -> new BadInput("That change has been taken back already."));
        StaffChange change = new StaffChange(staff, past.what());
        change.reverses = past;
        for (History.Row row : past.added()) {
            change.removed.add(staff.rowsOf(staff.decisionsFor(row.student())).stream()
                    .filter(now -> row.isStill(now) && !change.removed.contains(now))
                    .findFirst()
                    .orElseThrow(() -> changedSince(row.text())));
        }
        past.removed().forEach(row -> change.add(row.row()));
        for (String path : past.files().paths()) {
            change.replaceFile(change.out.resolve(path), past.files().before().get(path));
            if (!Arrays.equals(
                    change.files.before().get(path), past.files().after().get(path))) {
                throw changedSince(path);
            }
        }
        return change;
    }

    StaffChange add(DecisionRow row) {
        added.add(row);
        return this;
    }

    StaffChange remove(List<SavedRow> rows) {
        rows.stream().filter(row -> !removed.contains(row)).forEach(removed::add);
        return this;
    }

    StaffChange remove(List<Decision> decisions, Predicate<Decision> unwanted) {
        return remove(staff.rowsOf(decisions.stream().filter(unwanted).toList()));
    }

    StaffChange rewrite(SavedRow row, Map<String, String> cells) {
        removed.add(row);
        return add(row.cells().with(cells));
    }

    /** Gives a file other contents, or deletes it if they are null. */
    StaffChange replaceFile(Path file, byte @Nullable [] contents) throws IOException {
        String path = out.relativize(file).toString();
        if (Files.exists(file)) {
            files.before().put(path, Files.readAllBytes(file));
        }
        if (contents != null) {
            files.after().put(path, contents);
        }
        return this;
    }

    /** Saves the change, unless the next run would refuse it, and returns the class as it is then. */
    StaffDecisions save(String id, String grader) throws IOException {
        boolean sameRows = removed.stream().map(SavedRow::cells).toList().equals(added);
        TomlFile.require(!sameRows || !files.paths().isEmpty() || !dismissed.isEmpty(), "Nothing was changed.");
        List<CsvTable> tables = changedTables();
        StaffDecisions after = readBack(tables);
        List<SavedRow> saved = savedRows(after, tables);
        requireNoNewRival(after, saved);
        History.Change entry = new History.Change(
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
        try (PendingFiles drafts = new PendingFiles()) {
            // The code goes first, since rows are tied to it.
            for (Map.Entry<String, byte[]> file : files.after().entrySet()) {
                drafts.write(out.resolve(file.getKey()), file.getValue());
            }
            for (CsvTable table : tables) {
                drafts.write(table.file(), table.bytes());
            }
            FolderRecords.append(out, entry);
            drafts.moveIntoPlace();
        }
        for (String path : files.before().keySet()) {
            if (!files.after().containsKey(path)) {
                Files.delete(out.resolve(path));
            }
        }
        after.compareWith(staff.run().records().history(out));
        // Replacements are read from the disk, where they have only now arrived.
        return files.paths().isEmpty() ? after : StaffDecisions.read(staff.run(), staff.previous());
    }

    // The files that gain a row come first, so that a crash between two files loses nothing.
    private List<CsvTable> changedTables() {
        Set<Decision.Place> places =
                removed.stream().map(row -> row.first().place()).collect(toSet());
        return Stream.concat(added.stream(), removed.stream().map(SavedRow::cells))
                .map(row -> out.resolve(row.file()))
                .distinct()
                .map(file -> staff.tables().getOrDefault(file, DecisionRow.newTable(file)))
                .map(table -> DecisionRow.edited(table, places, addedTo(table)))
                .toList();
    }

    private List<DecisionRow> addedTo(CsvTable table) {
        return added.stream()
                .filter(row -> out.resolve(row.file()).equals(table.file()))
                .toList();
    }

    private StaffDecisions readBack(List<CsvTable> tables) throws IOException {
        try {
            return staff.with(tables);
        } catch (CsvTable.BadRow refused) {
            // The row was never saved, so its number would only mislead.
            throw new BadInput(StringUtils.capitalize(refused.problem()) + ".");
        }
    }

    // New rows stand at the end of their tables.
    private List<SavedRow> savedRows(StaffDecisions after, List<CsvTable> tables) {
        Set<Decision.Place> places = tables.stream()
                .flatMap(table -> table.rows().stream()
                        .skip(table.rows().size() - addedTo(table).size()))
                .map(CsvTable.Row::place)
                .collect(toSet());
        return after.rowsOf(after.decisions().stream()
                .filter(row -> places.contains(row.place()))
                .toList());
    }

    // A row that comes back must not contradict one that somebody has saved since it went.
    private void requireNoNewRival(StaffDecisions after, List<SavedRow> saved) {
        List<Decision> newer = rivalsOf(saved, after)
                .filter(rival -> reverses != null && !reverses.rivals().contains(rival.identity()))
                .toList();
        for (SavedRow row : after.rowsOf(newer)) {
            if (!saved.contains(row)) {
                throw changedSince(row.text());
            }
        }
    }

    private static Stream<Decision> rivalsOf(List<SavedRow> rows, StaffDecisions among) {
        return rows.stream()
                .flatMap(row -> row.decisions().stream())
                .filter(Decision::isExclusive)
                .flatMap(own -> among.decisionsFor(own.student()).stream()
                        .filter(other -> other.isExclusive() && other.topic().equals(own.topic())));
    }

    private static BadInput changedSince(String what) {
        return new BadInput("That cannot be reversed, because this has been changed since: " + what + ".");
    }
}

package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import gradekit.cli.course.Table;
import gradekit.cli.grading.Staff;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One change by a grader. It is a change of rows, or of files in {@code replacements/}.
 *
 * @param what its name, as in "Undo the comment"
 * @param before the text of each file before it; none if there was no such file
 */
record Edit(
        String what,
        Student student,
        List<DecisionRow> removed,
        List<DecisionRow> added,
        Map<Path, Optional<byte[]>> before,
        Map<Path, Optional<byte[]>> after) {
    static Edit ofRows(String what, Student student, List<DecisionRow> removed, List<DecisionRow> added) {
        return new Edit(what, student, removed, added, Map.of(), Map.of());
    }

    static Edit ofFiles(String what, Student student, Map<Path, Optional<byte[]>> after) throws IOException {
        Map<Path, Optional<byte[]>> before = new HashMap<>();
        for (Path file : after.keySet()) {
            before.put(file, contentOf(file));
        }
        return new Edit(what, student, List.of(), List.of(), before, after);
    }

    /** Returns the same change, in which these rows are rewritten too. */
    Edit withRows(Map<DecisionRow, DecisionRow> rows) {
        return new Edit(what, student, List.copyOf(rows.keySet()), List.copyOf(rows.values()), before, after);
    }

    Edit reversed() {
        return new Edit(what, student, added, removed, after, before);
    }

    /** Saves the change, unless the next run would refuse it. Rows are added before any are taken from another file. */
    void apply(Staff staff) throws IOException {
        List<Table> tables = new ArrayList<>(DecisionRow.edited(staff.tables(), removed, added));
        try {
            staff.with(tables);
        } catch (BadInput e) {
            // The row was never saved, so its number would only mislead.
            throw new BadInput(String.valueOf(e.getMessage()).replaceFirst("^.*?, row \\d+: ", ""));
        }
        for (Map.Entry<Path, Optional<byte[]>> file : before.entrySet()) {
            if (!Arrays.equals(
                    contentOf(file.getKey()).orElse(null), file.getValue().orElse(null))) {
                throw new BadInput(file.getKey() + " has been changed since, so it was left as it is.");
            }
        }
        tables.removeAll(staff.tables());
        tables.sort(comparing(
                table -> added.stream().noneMatch(row -> row.file().equals(table.file()))));
        for (Table table : tables) {
            Stream<List<String>> rows = table.rows().stream().map(Table.Row::cells);
            write(
                    table.file(),
                    ("\uFEFF"
                                    + Table.csv(
                                            Stream.concat(Stream.of(table.header()), rows)
                                                    .toList(),
                                            table.separator()))
                            .getBytes(UTF_8));
        }
        for (Map.Entry<Path, Optional<byte[]>> file : after.entrySet()) {
            if (file.getValue().isPresent()) {
                write(file.getKey(), file.getValue().get());
            } else {
                Files.deleteIfExists(file.getKey());
            }
        }
    }

    private static Optional<byte[]> contentOf(Path file) throws IOException {
        return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    }

    // A name that starts with a dot is not read, so a draft that a crash leaves behind does no harm.
    private static void write(Path file, byte[] bytes) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft =
                Files.createDirectories(target.toAbsolutePath().getParent()).resolve(".draft");
        Files.write(
                draft, bytes, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
}

package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows on their way into staff's files and the history, and back. */
class DecisionRowTest {
    @TempDir
    Path out;

    private final FolderRecords records = new FolderRecords();

    @Test
    void aTableKeepsItsTitleItsSeparatorItsNotesAndItsSpelling() throws IOException {
        Path file = Fixtures.write(
                out.resolve("a.csv"), "Week 3;Kim\nStudent;Handed In;# note\nann;2026-02-03;x\nann;2026-02-03;x\n");
        CsvTable table = AdjustmentFiles.readOne(file, UTF_8);
        DecisionRow row = DecisionRow.of(
                        "a.csv",
                        AdjustmentFiles.columnNames(table),
                        table.rows().get(0))
                .with(Map.of("student", "bo", "reason", "Ill"));

        CsvTable edited = DecisionRow.edited(table, Set.of(table.rows().get(1).place()), List.of(row));

        assertThat(new String(edited.bytes(), UTF_8).lines())
                .containsExactly(
                        "\uFEFFWeek 3;Kim",
                        "Student;Handed In;# note;reason",
                        "ann;2026-02-03;x",
                        "bo;2026-02-03;x;Ill");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "-1 is wrong",
                "'-1' ends the game",
                "'-1 or -2' ends it",
                "''=x",
                "a;@b",
                "a;'+' b",
                "'quoted'",
                "+'a'"
            })
    void aTextIsNoFormulaAndComesBackWhole(String text) {
        assertThat(FormulaEscaper.guard(text)).doesNotContainPattern("(^|;)[=+@-]");
        assertThat(FormulaEscaper.unguard(FormulaEscaper.guard(text))).isEqualTo(text);
    }

    @Test
    void aQuotationThatAPersonTypedIsNoGuard() {
        assertThat(FormulaEscaper.unguard("'-1' ends the game")).isEqualTo("'-1' ends the game");
    }

    @Test
    void theHistoryGoesOnAfterALineThatWasCutShort() throws IOException {
        Files.createDirectories(out.resolve(OutputPaths.OWN));
        History.Row row = new History.Row(new DecisionRow("a.csv", Map.of()), "ann", List.of("a mark"), "A mark");
        FolderRecords.append(out, change("1", List.of(), List.of(row)));
        Files.writeString(out.resolve(OutputPaths.HISTORY), "\n{\"id\":\"2\",\"ti", StandardOpenOption.APPEND);
        assertThat(records.history(out).vanishedFrom(List.of())).containsExactly(row);

        FolderRecords.append(out, change("3", List.of(row), List.of()));

        assertThat(records.history(out).changes())
                .extracting(History.Change::id)
                .containsExactly("1", "3");
        assertThat(records.history(out).vanishedFrom(List.of())).isEmpty();
    }

    @Test
    void aRowThatIsStillThereHasNotVanishedWhateverItMeansNow() {
        DecisionRow cells = new DecisionRow("a.csv", Map.of("student", "ann", "due", "2026-02-03"));
        History history = new History(List.of(change(
                "1", List.of(), List.of(new History.Row(cells, "ann", List.of("a time in Berlin"), "Extension")))));

        assertThat(history.vanishedFrom(List.of(new SavedRow(cells, List.of(), null))))
                .isEmpty();
    }

    @Test
    void aHistoryThatWasReadBeforeIsStillWhatTheFileHolds() throws IOException {
        Path file = Files.createDirectories(out.resolve(OutputPaths.OWN)).resolve("history.jsonl");
        FolderRecords.append(out, change("1", List.of(), List.of()));
        FolderRecords.append(out, change("2", List.of(), List.of()));
        String whole = Files.readString(file);

        Files.writeString(file, whole.substring(0, whole.length() - 9));
        assertThat(records.history(out).changes())
                .extracting(History.Change::id)
                .containsExactly("1");
        Files.writeString(file, whole);
        assertThat(records.history(out).changes())
                .extracting(History.Change::id)
                .containsExactly("1", "2");
        Files.writeString(file, whole.replace('1', '3'));
        assertThat(records.history(out).changes())
                .extracting(History.Change::id)
                .containsExactly("3", "2");
        Files.delete(file);
        assertThat(records.history(out).changes()).isEmpty();
    }

    private static History.Change change(String id, List<History.Row> removed, List<History.Row> added) {
        return new History.Change(
                id,
                "",
                "AB",
                "",
                "",
                false,
                removed,
                added,
                new History.FileChanges(Map.of(), Map.of()),
                Set.of(),
                List.of());
    }
}

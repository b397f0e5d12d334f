package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.AdjustmentRows;
import gradekit.cli.course.CsvTable;
import gradekit.cli.course.StudentIds;
import gradekit.cli.score.Decision;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Spreadsheets and people save the same table in many ways. */
class SavedFilesTest {

    private static final String ADJUSTMENTS =
            "student,criterion,score,due,reason\nzo\u00eb,tally.display,7.5,,fine\n007,total,+2,2026-02-13 09:00,\n";

    @TempDir
    Path temp;

    static Stream<Named<Function<String, byte[]>>> ways() {
        UnaryOperator<String> semicolons =
                text -> text.replaceAll(",(?! )", ";").replaceAll("(\\d)\\.(\\d)", "$1,$2");
        return Stream.of(
                Named.of("byte-order mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
                Named.of(
                        "semicolons and decimal commas",
                        text -> semicolons.apply(text).getBytes(Charset.forName("windows-1252"))),
                Named.of(
                        "UTF-16 with tabs",
                        text -> ("\uFEFF" + text.replaceAll(",(?! )", "\t")).getBytes(StandardCharsets.UTF_16LE)),
                Named.of("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
                Named.of("blank rows", text -> text.replace("\n", "\n\n,,\n").getBytes(UTF_8)),
                Named.of("a title row", text -> ("Lab 3, spring\n" + text).getBytes(UTF_8)),
                Named.of(
                        "other headers",
                        text -> (" "
                                        + text.substring(0, text.indexOf('\n'))
                                                .toUpperCase(Locale.ROOT)
                                                .replace(" ", "  ")
                                        + text.substring(text.indexOf('\n')))
                                .strip()
                                .getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void anAdjustmentsFile(Function<String, byte[]> saved) throws IOException {
        assertThat(adjustments(saved.apply(ADJUSTMENTS)))
                .extracting(Decision::identity)
                .containsExactly(
                        "zo\u00eb|tally.display|7.5|fine|", "007|extension|2026-02-13T09:00:59Z||", "007|total|+2||");
    }

    @ParameterizedTest
    @MethodSource("ways")
    void anExportOrARoster(Function<String, byte[]> saved) throws IOException {
        assertThat(lastRow(saved.apply(Downloads.CANVAS_EXPORT), "zoharrow"))
                .containsExactly("O'Harrow-Velt, Zo\u00eb", "48377", "S0092", "zoharrow", "CS1-A", "17.50");
        assertThat(lastRow(saved.apply(Downloads.BLACKBOARD_EXPORT), "z_oharrow"))
                .containsExactly("O'Harrow", "Zo\u00eb", "z_oharrow", "17.50");
        assertThat(lastRow(saved.apply("Student ID,Full name\nz,Zo\u00eb\n"), "z"))
                .containsExactly("z", "Zo\u00eb", "35.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            007,extension,,03/02/2026   | row 3: the date "03/02/2026" is ambiguous
            nobody,total,5,             | row 3: there is no student "nobody"
            007,tally.display,8.5,     | row 3: the score 8.5 is out of range
            007,tally.dispaly,1,       | row 3: "tally.dispaly" is neither
            007,total,many,             | row 3: "many" is not a score
            007,total,7,5,x             | row 3: it has more cells
            007,extension,,2025-02-13   | row 3: the extension to 2025-02-13 ends before the work is due
            007,total,"5,              | row 3: a quotation mark is opened
            """)
    void aFaultNamesItsRow(String row, String message) {
        assertThatThrownBy(() -> adjustments("student,criterion,score,due\n007,total,50,\n" + row))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void anIdIsFoundHoweverItsAccentsAreStored() throws IOException {
        assertThat(adjustments("student,criterion,score\nZOE\u0308,total,5"))
                .extracting(Decision::student)
                .containsExactly("zo\u00eb");
        assertThat(lastRow("id\nzoe\u0308\n".getBytes(UTF_8), "zo\u00eb")).containsExactly("zoe\u0308", "35.00");
    }

    private List<Decision> adjustments(Object content) throws IOException {
        Rubric rubric = Rubric.read(Kits.SMALL.rubric());
        Fixtures.write(temp.resolve("adjustments/a.csv"), content);
        return new AdjustmentRows(
                        rubric,
                        rubric,
                        new StudentIds(List.of(new Student("zo\u00eb", ""), new Student("007", ""))),
                        new LateRule(
                                ZonedDateTime.parse("2026-02-03T23:59Z"),
                                Duration.ZERO,
                                BigDecimal.TEN,
                                BigDecimal.TEN,
                                BigDecimal.ZERO,
                                0,
                                List.of()))
                .read(temp, AdjustmentFiles.read(temp, TextFile.WINDOWS)).stream()
                        .flatMap(row -> row.decisions().stream())
                        .toList();
    }

    private List<String> lastRow(byte[] export, String id) throws IOException {
        Path folder = Files.createTempDirectory(temp, "run");
        Fixtures.write(folder.resolve("class").resolve(id).resolve("Peak.java"), Solution.PEAK);
        Fixtures.write(folder.resolve("out/adjustments/a.csv"), "student,criterion,score\n" + id + ",total,35");
        Run.of(
                folder.resolve("class"),
                "--gradebook",
                Fixtures.write(folder.resolve("e.csv"), export),
                "--column",
                List.of("z", "zo\u00eb").contains(id) ? "" : "Lab 3",
                "--only",
                "peak",
                "-o",
                folder.resolve("out"));
        List<String> cells = CsvTable.read(
                        folder.resolve("out/upload.csv"),
                        "",
                        TextFile.WINDOWS,
                        header -> header.has("id", "username", "student id"))
                .orElseThrow()
                .rows()
                .get(0)
                .cells();
        return cells.stream()
                .map(cell -> cell.replaceAll("(\\d),(\\d)", "$1.$2"))
                .toList();
    }
}

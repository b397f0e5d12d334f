package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.report.Plain;
import gradekit.cli.report.Sheets;
import gradekit.cli.result.CriterionScore;
import gradekit.cli.result.Standing;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedbackTest {

    // It tells every input that it gets, in an exception and in print.
    private static final String TELLTALE = """
            public class PegJump {
                public int maxJump(int[] pegs) {
                    System.out.println("LE" + "AK" + java.util.Arrays.toString(pegs));
                    if (pegs.length == 4 || pegs.length == 6) return pegs.length / 2 + 1;
                    throw new IllegalStateException("LE" + "AK" + java.util.Arrays.toString(pegs));
                }
            }
            """;

    @TempDir
    Path temp;

    @Test
    void aRerunAtALowerLevelLeavesNoHiddenInputInAnyStudentFile() throws IOException {
        Path students = temp.resolve("class");
        Fixtures.student(
                students.resolve("telltale"),
                Fixtures.inDisplay("System.out.println(\"LE\" + \"AK\" + size); if (size > 0) return;"));
        Fixtures.write(students.resolve("telltale/PegJump.java"), TELLTALE);
        Fixtures.student(
                students.resolve("diagonal"),
                Fixtures.inQueens("Math.abs(row - i) == Math.abs(column - j)", "row - i == column - j"));
        Fixtures.student(students.resolve("size"), Fixtures.inQueens("n > 0 &&", "n > -2 && n != 0 &&"));
        Fixtures.student(
                students.resolve("undecided"),
                Fixtures.inDisplay("System.out.println(\"LE\" + \"AK\"); new java.io.File(\"x\");"));
        List<String> hidden = List.of(
                "LEAK", "maxJump(new int[] {0, 7})", "legal(1, 0)", "After the input -1", "rising diagonal", "5 by 5");

        Run full = Run.of(students, "-o", temp.resolve("out"));
        assertThat(studentFiles(full)).contains(hidden);
        List<String> table = tables(full);
        assertThat(table).anyMatch(row -> row.matches("  FAILED .* practice"));

        Run hints = Run.of(students, "--feedback", "hints", "-o", temp.resolve("out"));
        assertThat(studentFiles(hints)).doesNotContain(hidden).doesNotContain("<svg", "<kbd", "no check reached");
        assertThat(hints.report("diagonal")).contains("legal sees diagonals 7 / 11", "Hint: Do you follow all four");
        assertThat(tables(hints)).isEqualTo(table);
        assertThat(hints.file("staff/undecided/report.html")).contains("new java.io.File");

        Run score = Run.of(students, "--feedback", "score", "-o", temp.resolve("out"));
        assertThat(studentFiles(score)).doesNotContain(hidden).doesNotContain("Hint", "Do you");
        assertThat(score.report("diagonal")).contains("Score: 96 / 100");
        assertThat(tables(score)).isEqualTo(table);
    }

    @ParameterizedTest
    @CsvSource({"0, FAILED", "3, PARTLY", "7, PASSED"})
    void pointsFromAPersonGetTheirTrueWord(BigDecimal points, Standing word) {
        CriterionScore open = CriterionScore.blank("a.b", "A", "B", "", false, new BigDecimal(7));

        assertThat(open.withScore(points, BigDecimal.ZERO, List.of()).standing())
                .isEqualTo(word);
    }

    @Test
    void aPracticeCheckThatNeverRanHasNotPassed() {
        CriterionScore practice = CriterionScore.blank("a.b", "A", "B", "", true, BigDecimal.ZERO);

        assertThat(practice.withScore(BigDecimal.ZERO, BigDecimal.ZERO, List.of())
                        .standing())
                .isEqualTo(Standing.FAILED);
    }

    @Test
    void linesThatNoCheckReachedAreListedUnlessThatIsTurnedOff() {
        Fixtures.write(
                temp.resolve("ann/PegJump.java"),
                "class PegJump {\n int maxJump(int[] p) {\n System.exit(0);\n return 0; }\n void unused() {\n } }");

        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("a")).report("ann"))
                .contains("no check reached (not scored): 4, 6");
        assertThat(Run.of(temp.resolve("ann"), "--no-coverage", "-o", temp.resolve("b"))
                        .report("ann"))
                .doesNotContain("no check reached");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {"=1+1|'=1+1", "@x|'@x", "-2|'-2", "a;+b|a;'+b", "Zo\u00eb O'Neil|Zo\u00eb O'Neil"})
    void noNameRunsAsAFormula(String name, String cell) {
        assertThat(Sheets.text(name)).isEqualTo(cell);
    }

    @Test
    void noTextActsOnATerminalOrACiLog() {
        assertThat(Plain.forTerminal("  ::error::x\n\u001b[2Ja\u001b]0;b\u0007 ##[group]"))
                .isEqualTo("  : :error::x\na?]0;b? ## [group]");
    }

    private static List<String> tables(Run run) {
        return Stream.of("telltale", "diagonal", "size", "undecided")
                .flatMap(id -> run.file("students/" + id + "/report.txt").lines())
                .filter(line -> line.matches("  [A-Z]{2}.*  (practice|[\\d.]+ / .*)"))
                .toList();
    }

    private static String studentFiles(Run run) throws IOException {
        return String.join(
                "\n", Fixtures.contents(run.folder().resolve("students")).values());
    }
}

package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.CriterionStatus;
import gradekit.harness.rubric.Rubric;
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
            public class Peak {
                public int highest(int[] heights) {
                    System.out.println("LE" + "AK" + java.util.Arrays.toString(heights));
                    if (heights.length == 3 && heights[1] == 4) return 4;
                    throw new IllegalStateException("LE" + "AK" + java.util.Arrays.toString(heights));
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
                Solution.inDisplay("if (total != 3) { System.out.println(\"LE\" + \"AK\"); if (total > 0) return; }"));
        Fixtures.write(students.resolve("telltale/Peak.java"), TELLTALE);
        Fixtures.student(students.resolve("depths"), Solution.with("i == 0 || ", ""));
        Fixtures.student(students.resolve("game"), Solution.with("amount != 0", "amount == 3"));
        Fixtures.student(
                students.resolve("undecided"),
                Solution.inDisplay(
                        "if (total != 3) { System.out.println(\"LE\" + \"AK\"); new java.io.File(\"x\"); }"));
        List<String> hidden = List.of(
                "LEAK", "highest(new int[] {7, 1, 1})", "the peak is -2", "After the input 4", "Do you start from 0");

        Run full = Run.of(students, "-o", temp.resolve("out"));
        assertThat(studentFiles(full)).contains(hidden);
        List<String> table = tables(full);
        assertThat(table).anyMatch(row -> row.matches("  PARTLY .*"));

        Run hints = Run.of(students, "--feedback", "hints", "-o", temp.resolve("out"));
        assertThat(studentFiles(hints)).doesNotContain(hidden).doesNotContain("<svg", "<kbd", "No check reached");
        assertThat(hints.report("depths")).contains("Copes with depths 4 / 16", "Hint: What if every height");
        assertThat(tables(hints)).isEqualTo(table);
        assertThat(hints.file("staff/undecided/report.html")).contains("new java.io.File");

        Run score = Run.of(students, "--feedback", "score", "-o", temp.resolve("out"));
        assertThat(studentFiles(score)).doesNotContain(hidden).doesNotContain("Hint", "Do you");
        assertThat(score.report("depths")).contains("Score: 88 / 100");
        assertThat(tables(score)).isEqualTo(table);
    }

    @ParameterizedTest
    @CsvSource({"0, FAILED", "3, PARTLY", "7, PASSED"})
    void pointsFromAPersonGetTheirTrueWord(BigDecimal points, CriterionStatus word) {
        Rubric.Criterion criterion = new Rubric.Criterion("a.b", "B", new BigDecimal(7), "", false, false, List.of());

        assertThat(CriterionScore.of(criterion, "A", points, BigDecimal.ZERO, List.of())
                        .status())
                .isEqualTo(word);
    }

    @Test
    void aPracticeCheckThatNeverRanHasNotPassed() {
        Rubric.Criterion practice = new Rubric.Criterion("a.b", "B", BigDecimal.ZERO, "", true, false, List.of());

        assertThat(CriterionScore.of(practice, "A", BigDecimal.ZERO, BigDecimal.ZERO, List.of())
                        .status())
                .isEqualTo(CriterionStatus.FAILED);
    }

    @Test
    void linesThatNoCheckReachedAreListedUnlessThatIsTurnedOff() {
        Fixtures.write(
                temp.resolve("ann/Peak.java"),
                "class Peak {\n int highest(int[] p) {\n System.exit(0);\n return 0; }\n void unused() {\n unused();\n } }");

        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("a")).report("ann"))
                .contains("No check reached lines 4, 6.");
        assertThat(Run.of(temp.resolve("ann"), "--no-coverage", "-o", temp.resolve("b"))
                        .report("ann"))
                .doesNotContain("No check reached");
    }

    @Test
    void aTotalThatStaffSetIsNotCalledFullMarksAboveFailedRows() {
        Fixtures.student(temp.resolve("ann"), Solution.with("i == 0 || ", ""));
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "student,criterion,score,reason\nann,total,100,Agreed");

        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("out")).report("ann"))
                .contains("Score: 100 / 100", "PARTLY")
                .doesNotContain("Well done");
    }

    @Test
    void aFailureOfTheHandoutsExampleIsShownInFullAtHintsAndStillFailsAtScore() {
        Fixtures.student(temp.resolve("ann"), Solution.inDisplay("if (total >= 0) return;"));

        assertThat(Run.of(temp.resolve("ann"), "--feedback", "hints", "-o", temp.resolve("out"))
                        .report("ann"))
                .contains("FAILED Plays the example practice", "After the input 3, main did not show 3");
        assertThat(Run.of(temp.resolve("ann"), "--feedback", "score", "-o", temp.resolve("out"))
                        .report("ann"))
                .contains("FAILED Plays the example practice")
                .doesNotContain("After the input");
    }

    @Test
    void theTableAddsUpToTheHeadline() {
        String late = "Lab_ann_attempt_2026-02-04-08-02-55_";
        Fixtures.write(temp.resolve("class/" + late + "Peak.java"), Solution.PEAK.replaceFirst(";", ""));
        Fixtures.write(temp.resolve("class/" + late + "Tally.java"), Solution.TALLY);
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "student,criterion,score,reason\nann,total,+3,Neat");
        Path rubric = Fixtures.write(temp.resolve("r.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\n");
        Path settings = Fixtures.write(
                temp.resolve("s.toml"), "[late]\ndue = '2026-02-03 23:59'\nzone = 'UTC'\npercent-per-day = 25");

        Run run = Run.of(temp.resolve("class"), "--rubric", rubric, "--config", settings, "-o", temp.resolve("out"));

        assertThat(run.report("ann"))
                .contains("Score: 75 / 100", "Slips -4 Handed in late -24 Changed by staff +3 Total 75 / 100");
    }

    @Test
    void aSettledReportHasNoOpenPointsAndNoDeductionThatTookNothing() {
        Fixtures.student(temp.resolve("ann"), Solution.inDisplay("new java.io.File(\"x\");"));
        Fixtures.write(temp.resolve("ann/Peak.java"), "class Peak { int highest(int[] all) { return 99; } }");
        Fixtures.write(
                temp.resolve("out/adjustments/a.csv"),
                "student,criterion,score,reason\nann,total,50,Agreed\nann,peak.negative,-2,Sloppy");

        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("out")).report("ann"))
                .contains("Total 50 / 100", "had no points left to lose: Sloppy")
                .doesNotContain("open", "REVIEW", "by -2");
    }

    @Test
    void blankLinesDoNotSwellAReport() {
        Fixtures.student(temp.resolve("ann"), Solution.inDisplay("\n".repeat(900_000)));

        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("out"))
                        .file("students/ann/report.html")
                        .length())
                .isLessThan(100_000);
    }

    private static List<String> tables(Run run) {
        return Stream.of("telltale", "depths", "game", "undecided")
                .flatMap(id -> run.file("students/" + id + "/report.txt").lines())
                .filter(line -> line.matches("  [A-Z]{2}.*  (practice|[\\d.]+ / .*)"))
                .toList();
    }

    private static String studentFiles(Run run) throws IOException {
        return String.join(
                "\n", Fixtures.contents(run.folder().resolve("students")).values());
    }
}

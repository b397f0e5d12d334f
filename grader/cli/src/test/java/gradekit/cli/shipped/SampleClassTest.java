package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample class under the released rubric, which must still grade with today's suite. */
@Tag("shipped")
class SampleClassTest {

    @TempDir
    static Path temp;

    private static Run run;

    @BeforeAll
    static void gradeTheClass() {
        run = Run.on(
                Kits.SHIPPED,
                Shipped.SAMPLES.resolve("class"),
                "--rubric",
                Shipped.RELEASED_RUBRIC,
                "-o",
                temp.resolve("out"));
    }

    @Test
    void everyStudentGetsTheirScore() {
        assertThat(run.exit()).isZero();
        assertThat(run.file("grades.csv")
                        .lines()
                        .map(line ->
                                String.join(",", List.of(line.split(",", -1)).subList(1, 5))))
                .containsExactly(
                        "name,status,score,max",
                        "afenwick,graded,94.47,100",
                        "dlarkspur,graded,97.78,100",
                        "ezephyr,missing,,100",
                        "goakhollow,graded,81,100",
                        "hvantongeren,graded,40,100",
                        "icalloway,review,,100",
                        "lmarrowby,graded,89,100",
                        "mquill,graded,100,100",
                        "pwrenfield,graded,40,100",
                        "sthistlewood,graded,98.67,100",
                        "tbrindle,graded,100,100",
                        "upennywhistle,graded,0,100");
    }

    @Test
    void anEndlessLoopAndAnExitCostOnlyTheirOwnChecks() {
        assertThat(run.lost("lmarrowby")).containsExactly("queens.legal-diagonals");
        assertThat(run.report("lmarrowby")).contains("did not finish", "At Queens.java, line 28");
        assertThat(run.lost("sthistlewood")).containsExactly("pegjump.input");
        assertThat(run.report("sthistlewood"))
                .contains("maxJump(new int[] {}) ended the whole program with System.exit(0)");
    }

    @Test
    void aFailedPracticeCheckIsExplained() {
        for (String page : List.of("report.txt", "report.html")) {
            assertThat(run.file("students/lmarrowby/" + page)).contains("The practice check costs no points.");
            assertThat(run.file("students/goakhollow/" + page)).doesNotContain("The practice check");
        }
    }

    @Test
    void aCompileErrorIsToldOnceInTheCompilersWords() {
        assertThat(run.report("pwrenfield")).containsOnlyOnce("Queens.java:30: error: ';' expected");
    }

    @Test
    void theStarterIsNotWrittenYet() {
        assertThat(run.report("upennywhistle")).contains("Score: 0 / 100", "maxJump is not written yet");
    }

    @Test
    void aWrongAnswerShowsTheCallTheBoardAndTheMistake() {
        assertThat(run.file("students/goakhollow/report.txt"))
                .contains(
                        "maxJump(new int[] {2, 3, 4}) returned 1, but 2 jumps are possible.",
                        "3 jumps over 4    5 jumps over 2",
                        "<<0>>");
        assertThat(run.report("afenwick"))
                .contains("Fix this first: Queens on the rising diagonal (/) are never seen.");
    }

    @Test
    void undecidedPointsAreNeitherAScoreNorAZero() {
        JsonNode result = run.result("icalloway");

        assertThat(result.get("format").asInt()).isEqualTo(1);
        assertThat(result.get("score").isNull()).isTrue();
        assertThat(List.of(result.get("earned").asInt(), result.get("undecided").asInt()))
                .containsExactly(57, 43);
        assertThat(run.file("grades.csv")).contains("icalloway,review,,100,6,12,16,4,2,0,4,5,,,8,,,");
    }

    @Test
    void theResultNamesItsFilesByTheirSha256AndTheReportDoesNot() throws Exception {
        byte[] source = Files.readAllBytes(Shipped.SAMPLES.resolve("class/mquill/Queens.java"));
        String sha =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(source));

        assertThat(run.result("mquill").findValuesAsText("fingerprint")).contains(sha.substring(0, 12));
        assertThat(run.report("mquill")).doesNotContain(sha.substring(0, 12));
    }

    @Test
    void noReportShowsTheHarnessOrAnotherStudent() throws IOException {
        Fixtures.contents(run.folder().resolve("students")).forEach((path, text) -> {
            assertThat(text).doesNotContain("gradekit.", "suite.", "org.junit");
            assertThat(text.contains("mquill")).as(path).isEqualTo(path.startsWith("mquill"));
        });
    }

    @Test
    void aPipeGetsPlainLines() {
        assertThat(run.out())
                .contains("[12/12] ", "Guards: allow-list on, watchdog on, bubblewrap ")
                .doesNotContain("\u001b", "\r");
    }

    @Test
    void failUnderCountsOnlyPointsThatAreLost() {
        Path students = Shipped.SAMPLES.resolve("class");

        assertThat(Run.on(
                                Kits.SHIPPED,
                                students.resolve("icalloway"),
                                "--fail-under",
                                100,
                                "--rubric",
                                Shipped.RELEASED_RUBRIC,
                                "-o",
                                temp.resolve("a"))
                        .exit())
                .isZero();
        assertThat(Run.on(
                                Kits.SHIPPED,
                                students.resolve("afenwick"),
                                "--fail-under",
                                96.5,
                                "--rubric",
                                Shipped.RELEASED_RUBRIC,
                                "-o",
                                temp.resolve("b"))
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void onlyGradesOneExerciseOutOfItsOwnMaximum() {
        Run only = Run.on(
                Kits.SHIPPED,
                Shipped.SAMPLES.resolve("class/hvantongeren"),
                "--only",
                "pegjump",
                "--fail-under",
                100,
                "--rubric",
                Shipped.RELEASED_RUBRIC,
                "-o",
                temp.resolve("c"));

        assertThat(only.exit()).isZero();
        assertThat(only.report("hvantongeren")).contains("Score: 40 / 40").doesNotContain("Queens");
    }
}

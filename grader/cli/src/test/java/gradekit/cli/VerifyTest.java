package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Grader;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.rubric.RubricFile;
import gradekit.cli.verify.KitCheck;
import gradekit.cli.worker.Pool;
import gradekit.cli.worker.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyTest {

    @Test
    void theSolutionTheStarterTheHandoutsAndEverySampleAreAsExpected() {
        Run run = Run.of("verify");

        assertThat(run.out())
                .doesNotContain("WRONG")
                .containsPattern("ok +solution +100\n")
                .containsPattern("ok +starter +0\n");
        assertThat(run.exit()).isZero();
        Matcher named = Pattern.compile("named for (\\d+) of (\\d+)").matcher(run.out());
        assertThat(named.find()).isTrue();
        assertThat(Double.parseDouble(named.group(1)) / Double.parseDouble(named.group(2)))
                .isGreaterThanOrEqualTo(0.8);
    }

    @Test
    void aHandoutOrASampleThatIsUntrueIsReported(@TempDir Path home) throws Exception {
        for (String tree : List.of("solution/src/main/java", "starter/src/main/java")) {
            Fixtures.contents(Run.HOME.resolve(tree))
                    .forEach((path, text) -> Fixtures.write(home.resolve(tree).resolve(path), text));
        }
        Fixtures.write(
                home.resolve("docs/pegjump.md"),
                Fixtures.read(Run.HOME.resolve("docs/pegjump.md")).replace("returns 4", "returns 5"));
        Fixtures.write(
                home.resolve("docs/queens.md"),
                Fixtures.read(Run.HOME.resolve("docs/queens.md"))
                        .replace("Goodbye", "Bye")
                        .replace("| 8 |", "| 9 |"));
        Fixtures.write(
                home.resolve("tests/samples/right.toml"),
                "[[samples]]\nname='x'\nexercise='queens'\nreplace='row == i || '\nwith=''");
        Rubric rubric = RubricFile.read(Fixtures.RUBRIC);

        try (Pool pool = new Pool(Run.LIB, Sandbox.Mode.OFF)) {
            List<KitCheck.Row> rows =
                    new KitCheck(home, new Grader(rubric, pool.checks(), false, false), pool).run(row -> {});

            assertThat(rows.stream().filter(row -> !row.surprises().isEmpty()).map(KitCheck.Row::subject))
                    .containsExactly(
                            "docs/pegjump.md examples", "docs/queens.md points", "docs/queens.md examples", "right/x");
        }
    }

    @Test
    @Tag("slow")
    void programsWrittenFromTheHandoutsAloneScoreFullMarks(@TempDir Path out) {
        Run run = Run.of(Run.SAMPLES.resolve("styles"), "--fail-under", 100, "-o", out);
        assertThat(run.out()).contains("15 graded.");
        assertThat(run.exit()).isZero();
    }
}

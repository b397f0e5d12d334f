package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Assignment;
import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyTest {
    private static final String EXTRA = "tests/src/test/java/suite/hidden/Extra.java";
    private static final String IMPORTS =
            "package suite.hidden; import gradekit.harness.*; import org.junit.jupiter.api.*; ";

    @TempDir
    Path temp;

    @Test
    void theRepositorysOwnSolutionPassesEveryCheckInARealWorker() {
        Run run = Run.on(Kits.SHIPPED, Kits.SHIPPED.home().resolve("solution"), "--fail-under", 100, "-o", temp);

        assertThat(run.result("solution").findValuesAsText("verdict")).contains("passed");
        assertThat(run.exit()).as(run.out()).isZero();
    }

    @Test
    void aHandoutOrASampleThatIsUntrueIsReported() {
        Run run = verify(Map.of(
                "docs/peak.md", original("docs/peak.md").replace("returns 4", "returns 5"),
                "docs/tally.md",
                        original("docs/tally.md").replace("Goodbye", "Bye").replace("| 8 |", "| 9 |"),
                "tests/samples/right.toml", "[[samples]]\nname='x'\nexercise='peak'\nreplace='i == 0 || '\nwith=''"));

        assertThat(wrongRows(run))
                .containsExactly("docs/peak.md examples", "docs/tally.md points", "docs/tally.md examples", "right/x");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void anExampleMayEndInASemicolonAndATableNeedsNoTotal() {
        String page =
                original("docs/peak.md").replace(" // returns", "; // returns").replaceAll("\\| Total.*", "");

        assertThat(page).contains("; // returns");
        assertThat(wrongRows(verify(Map.of("docs/peak.md", page)))).isEmpty();
    }

    @Test
    void aSampleChangesTheFileOfItsOwnClassAlone() {
        assertThat(verify(Map.of("solution/src/main/java/TwinPeak.java", "class TwinPeak {}"))
                        .out())
                .contains("All 10 are as expected.");
    }

    @Test
    void itStopsAtAFailingSolutionAndShowsWhy() {
        Run run = verify(Map.of(
                EXTRA, IMPORTS + "class Extra { @Test @Criterion(\"peak.empty\") void broken() { \"\".charAt(1); } }"));

        assertThat(run.out())
                .contains("WRONG solution", "peak.empty, broken", "StringIndexOutOfBounds", "Extra.java:1")
                .doesNotContain("right/");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aRefusedSolutionGetsNoHintThatIsMeantForAStudent() {
        String peak = "solution/src/main/java/Peak.java";

        Run run = verify(Map.of(peak, original(peak).replace("class Peak {", "class Peak { static { new Thread(); }")));

        assertThat(run.out()).contains("WRONG solution", "java.lang.Thread").doesNotContain("instructor", "Hint:");
    }

    @Test
    void onlyChecksOneExercise() {
        Run run = Run.of("verify", "--only", "tally");

        assertThat(run.out()).containsPattern("ok +solution +60\n").doesNotContain("peak", "wrong/");
        assertThat(run.exit()).isZero();
    }

    @Test
    void samplesOfAnExerciseThatIsGoneAreSkippedAndNamed() {
        Run run = verify(Map.of("tests/samples/right.toml", "[[samples]]\nname='x'\nexercise='chess'"));

        assertThat(run.out()).containsPattern("right samples of chess +skipped: not in the rubric");
        assertThat(run.exit()).isZero();
    }

    @Test
    void checksThatAreSkippedForTheSolutionCountForNobodyEvenWhereThereIsNoSolution() throws IOException {
        Assignment assignment = Kits.small(temp.resolve("kit"), Map.of(EXTRA, IMPORTS + """
                @Criterion("peak.empty") class Extra {
                    @Test @Disabled void off() { Assertions.fail(); }
                    @Test void bonus() {
                        Assumptions.assumeTrue(Program.current().has(Signature.of(int.class, "lowest")));
                        Assertions.fail();
                    }
                }"""));
        Fixtures.student(temp.resolve("ann"), Solution.with("class Peak {", "class Peak { int lowest() { return 0; }"));

        assertThat(Run.inProcess(assignment, temp.resolve("ann"), "-o", temp.resolve("out"))
                        .score("ann"))
                .isEqualTo("100");

        Run.inProcess(assignment, "export", "gradescope", "-o", temp.resolve("out"));
        FileTree.read(temp.resolve("out/gradescope.zip"))
                .forEach((path, bytes) -> Fixtures.write(temp.resolve("source").resolve(path), bytes));
        assertThat(Run.of("gradescope-results", "-a", temp.resolve("source/assignment"), temp.resolve("ann"))
                        .out())
                .contains("\"score\" : 100");
    }

    @Test
    void aCrashInADiagnosisReachesTheInstructorAndCostsNothing() {
        Assignment assignment = Kits.small(temp.resolve("kit"), Map.of(EXTRA, IMPORTS + """
                class Extra implements Diagnosis {
                    public String exercise() { return "peak"; }
                    public java.util.List<gradekit.harness.outcome.Mistake> mistakes(Program it) { throw new IllegalStateException("oops"); }
                }"""));
        Fixtures.student(temp.resolve("ann"), Solution.with("i == 0 || ", ""));

        Run run = Run.inProcess(assignment, temp.resolve("ann"), "-o", temp.resolve("out"));

        assertThat(List.of(run.out(), run.file("index.html")))
                .allMatch(text -> text.contains("suite.hidden.Extra failed"));
        assertThat(run.report("ann")).contains("Score: 88").doesNotContain("oops");
        assertThat(wrongRows(Run.inProcess(assignment, "verify"))).containsExactly("the suite");
    }

    @Test
    void aCheckWithoutACriterionIsRefused() {
        assertThat(verify(Map.of(EXTRA, IMPORTS + "class Extra { @Test void loose() {} }"))
                        .err())
                .contains("Extra#loose() has no criterion");
    }

    private Run verify(Map<String, String> changes) {
        return Run.inProcess(Kits.small(temp.resolve("kit"), changes), "verify");
    }

    private static String original(String path) {
        return Fixtures.read(Kits.SMALL.home().resolve(path));
    }

    private static List<String> wrongRows(Run run) {
        return run.out()
                .lines()
                .filter(line -> line.startsWith("WRONG"))
                .map(line -> line.substring(6).split("  ")[0])
                .toList();
    }
}

package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.course.Settings;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.intake.Intake;
import gradekit.cli.workers.InProcessWorkers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

/** Today's grader on what the released one read and wrote. A file may gain fields and columns, and lose none. */
class ReleasedTest {
    private static final Path GOLDEN = Kits.RELEASED.resolve("course");
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    static Path course;

    private static Run run;

    @BeforeAll
    static void gradeAgainIntoTheReleasedFolder() throws IOException {
        FileUtils.copyDirectory(GOLDEN.toFile(), course.toFile());
        run = Run.of(
                course.resolve("download"),
                "--config",
                course.resolve("settings.toml"),
                "--junit",
                "-o",
                course.resolve("reports"));
    }

    @Test
    void theFolderOpensWithEveryDecisionAndNoScoreChanges() {
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
        assertThat(run.out()).doesNotContain("Changed since", "Removed", "The last run here had");
        assertThat(run.file("upload.csv")).isEqualTo(golden("reports/upload.csv"));
    }

    @Test
    void commentsPartnersAndReplacementsGiveTheSameUploadThroughTheSavedCommand(@TempDir Path copy) throws Exception {
        FileUtils.copyDirectory(GOLDEN.toFile(), copy.toFile());
        Path out = copy.resolve("second-reports");
        Files.delete(out.resolve("upload.csv"));

        try (ReviewProcess page = ReviewProcess.on(Kits.SMALL, out)) {
            assertThat(page.get("status")).contains("up to date").doesNotContain("have changed");
            assertThat(page.get("student?id=flo")).contains("=Magic number", "flo gets the grade of ann");
        }

        assertThat(Fixtures.read(out.resolve("upload.csv"))).isEqualTo(golden("second-reports/upload.csv"));
        assertThat(out.resolve("students/cy/report.txt")).content().contains("At Peak.java, line 6:");
    }

    @Test
    void aStoredDecisionIsStillTiedToItsSubmission(@TempDir Path copy) throws IOException {
        FileUtils.copyDirectory(GOLDEN.toFile(), copy.toFile());
        Fixtures.write(
                copy.resolve("download/Lab_ann_attempt_2026-02-02-10-00-00_Peak.java"), Solution.PEAK + "// new");

        Run again = Run.of(copy.resolve("download"), "-o", copy.resolve("reports"));

        assertThat(again.out()).contains("ann: 97 -> review (new submission", "had a late rule and a gradebook");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grades.csv", "review.csv"})
    void theSpreadsheetsKeepTheirRowsAndColumns(String name) {
        List<String> now = run.file(name).lines().toList();

        assertThat(golden("reports/" + name).lines())
                .allMatch(old -> now.stream().anyMatch(row -> (row + ",").startsWith(old + ",")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann", "bo", "cy", "di", "ed", "flo"})
    void eachResultKeepsItsFields(String id) throws IOException {
        assertKept(JSON.readTree(golden("reports/students/" + id + "/result.json")), run.result(id), id);
    }

    @Test
    void gradescopesResultsKeepTheirFields(@TempDir Path submission) throws IOException {
        for (String file : List.of("Peak.java", "Tally.java")) {
            String name = "Lab_bo_attempt_2026-02-04-08-02-55_" + file;
            Files.copy(GOLDEN.resolve("download").resolve(name), submission.resolve(name));
        }

        assertKept(
                JSON.readTree(golden("gradescope-results.json")),
                JSON.readTree(Run.of("gradescope-results", submission).out()),
                "");
    }

    @Test
    void junitXmlKeepsItsCases() throws Exception {
        assertThat(cases(course)).isNotEmpty().isEqualTo(cases(GOLDEN));
    }

    @Test
    void theReleasedSuiteRubricAndSampleListsStillVerify() {
        assertThat(Run.of("verify").out()).contains("All 10 are as expected.", "named for 1 of 1");
    }

    @Test
    void thePipelineRunsWithoutTheCommandLine(@TempDir Path out) throws Exception {
        Request request = new Request(
                GOLDEN.resolve("download"),
                Intake.Shape.GUESS,
                out,
                Settings.DEFAULT,
                Request.Scope.EVERYONE,
                null,
                Set.of(),
                List.of());

        Pipeline.Result result = new Pipeline(Kits.SMALL, new InProcessWorkers(Kits.SMALL))
                .run(Rubric.read(Kits.SMALL.rubric()), request, new Pipeline.Listener() {});

        assertThat(result.overview().tally()).isEqualTo("3 graded, 2 review");
    }

    // "output" is a report's wording, which no script can rely on.
    private static void assertKept(JsonNode old, JsonNode now, String path) {
        if (old.isObject()) {
            old.forEachEntry((key, value) -> assertKept(value, now.path(key), path + "/" + key));
        } else if (old.isArray()) {
            assertThat(now).as(path).hasSameSizeAs(old);
            IntStream.range(0, old.size()).forEach(i -> assertKept(old.get(i), now.get(i), path + "/" + i));
        } else if (path.endsWith("/output")) {
            assertThat(now.isTextual()).as(path).isTrue();
        } else {
            assertThat(now).as(path).isEqualTo(old);
        }
    }

    private static List<String> cases(Path folder) throws Exception {
        NodeList all = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("reports/junit.xml").toFile())
                .getElementsByTagName("testcase");
        return IntStream.range(0, all.getLength())
                .mapToObj(all::item)
                .map(node -> node.getAttributes().getNamedItem("classname") + " "
                        + node.getAttributes().getNamedItem("name") + " "
                        + node.getFirstChild().getNodeName() + " "
                        + node.getTextContent().lines().findFirst().orElse(""))
                .toList();
    }

    private static String golden(String path) {
        return Fixtures.read(GOLDEN.resolve(path));
    }
}

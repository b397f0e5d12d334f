package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.grading.Assignment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class PlatformsTest {

    @TempDir
    Path temp;

    private static Path export;

    @BeforeAll
    static void exportTheAutograder(@TempDir Path out) {
        export = Run.of("export", "gradescope", "-o", out).folder().resolve("gradescope.zip");
    }

    @Test
    void theAutograderHoldsItsScriptsAndNoSource() throws Exception {
        assertThat(Downloads.entries(export))
                .contains("setup.sh", "run_autograder")
                .noneMatch(name -> name.contains("pmd") || name.endsWith(".java") || name.endsWith("pom.xml"));
    }

    @Test
    void theClassPageLinksToSimilarCodeOnlyOnceThatPageExists() {
        Fixtures.student(temp.resolve("class/ann"), Solution.SOURCES);
        Object[] grade = {temp.resolve("class"), "-o", temp.resolve("out")};
        assertThat(Run.of(grade).file("index.html"))
                .contains("<code>similar</code>")
                .doesNotContain("href=\"similar.html");
        Run.of("similar", temp.resolve("class"), "-o", temp.resolve("out"));
        assertThat(Run.of(grade).file("index.html")).contains("href=\"similar.html\"");
    }

    @Test
    @Tag("slow")
    void aFolderThatIsNamedLikeANewerCommandIsStillGraded() throws Exception {
        Fixtures.student(temp.resolve("similar"), Solution.SOURCES);
        Process grader = Run.process(Kits.SMALL, "similar", "-o", "out")
                .directory(temp.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(grader.waitFor()).isZero();
        assertThat(new Run(0, "", "", temp.resolve("out")).score("similar")).isEqualTo("100");
    }

    @ParameterizedTest
    @CsvSource({"bo,88,graded", "cy,60,review", "flo,0,missing"})
    @Tag("slow")
    void gradescopeGivesTheSameScores(String student, double score, String status) throws Exception {
        // The script only passes the results on, so one of the students is enough to try it.
        JsonNode results = student.equals("bo") ? autograde(student, "") : autogradeInProcess(student);

        assertThat(results.get("tests")
                        .valueStream()
                        .mapToDouble(test -> test.get("score").asDouble())
                        .sum())
                .isEqualTo(score);
        assertThat(results.at("/extra_data/status").asText()).isEqualTo(status);
        assertThat(results.has("score")).isEqualTo(status.equals("graded"));
        assertThat(results.get("output").asText().startsWith("Awaiting staff")).isEqualTo(status.equals("review"));
        assertThat(results.findValuesAsText("visibility"))
                .hasSize(10)
                .filteredOn("visible"::equals)
                .hasSize(2);
    }

    @Test
    void onGradescopeAFaultShowsAsOneAndFollowsTheSpec() throws Exception {
        JsonNode results = autograde("ann", "lib/gradekit-harness.jar");

        assertThat(results.get("output").asText()).contains("The grader failed");
        assertThat(results.at("/tests/0/score").isNumber()).isTrue();
        assertThat(results.at("/tests/0/name").asText()).contains("not your score");
    }

    @Test
    @Tag("slow")
    void onGitHubNothingThatAStudentPrintsIsACommand() throws Exception {
        Fixtures.student(
                temp.resolve("ann/src"),
                Solution.inDisplay("if (total >= 0) throw new Error(\"5%\\n::add-mask::x ##[error]y <b>\\0\");"));
        ProcessBuilder grader =
                Run.process(Kits.SMALL, "ann", "--junit", "-o", "out").directory(temp.toFile());
        grader.environment()
                .putAll(Map.of(
                        "GITHUB_ACTIONS",
                        "true",
                        "GITHUB_STEP_SUMMARY",
                        temp.resolve("summary.md").toString(),
                        "GITHUB_WORKSPACE",
                        temp.toRealPath().toString()));

        List<String> lines = grader.start().inputReader().lines().toList();

        List<String> commands = lines.stream()
                .filter(line -> line.strip().startsWith("::") || line.contains("##["))
                .toList();
        assertThat(commands).hasSize(3);
        assertThat(commands.get(1)).isEqualTo("::" + lines.get(0).replace("::stop-commands::", "") + "::");
        assertThat(commands.get(2))
                .matches(
                        "::error title=Shows the total,file=ann/src/Tally.java,line=\\d+::display\\(\\) threw Error \\(5%25 .*");
        assertThat(temp.resolve("summary.md"))
                .content()
                .contains("Score: 92 / 100", "&lt;b&gt;")
                .doesNotContain("<b>");
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(temp.resolve("out/junit.xml").toFile());
        assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(10);
        assertThat(xml.getElementsByTagName("failure").item(1).getTextContent())
                .startsWith("0 / 8")
                .contains("<b>?");
    }

    private JsonNode autogradeInProcess(String student) throws Exception {
        unpack(student, "");
        Assignment packed = new Assignment(temp.resolve("source/assignment"), temp.resolve("source/lib"));
        Run run = Run.inProcess(packed, "gradescope-results", temp.resolve("submission"));
        assertThat(run.exit()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    private void unpack(String student, String lostFile) throws Exception {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(export))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.getName().equals(lostFile)) {
                    Fixtures.write(temp.resolve("source").resolve(entry.getName()), zip.readAllBytes());
                }
            }
        }
        Files.copy(temp.resolve("source/run_autograder"), temp.resolve("run_autograder"));
        Files.createDirectory(temp.resolve("submission"));
        Fixtures.contents(Kits.RELEASED.resolve("course/download")).forEach((path, text) -> {
            if (path.startsWith("Lab_" + student)) {
                Fixtures.write(temp.resolve("submission").resolve(path), text);
            }
        });
    }

    private JsonNode autograde(String student, String lostFile) throws Exception {
        unpack(student, lostFile);
        Files.createDirectory(temp.resolve("results"));
        ProcessBuilder script = new ProcessBuilder("bash", "run_autograder")
                .directory(temp.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        script.environment()
                .putAll(Map.of("AUTOGRADER_ROOT", temp.toString(), "JAVA_HOME", System.getProperty("java.home")));
        script.start().waitFor();
        return new ObjectMapper().readTree(temp.resolve("results/results.json").toFile());
    }
}

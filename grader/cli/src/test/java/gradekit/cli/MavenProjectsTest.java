package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Assignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Three exercises that were written as ordinary Maven projects, with their tests unchanged. */
class MavenProjectsTest {
    private static final Path PROJECTS = Kits.SHIPPED.home().resolve("tests/samples/exercises");

    @TempDir
    static Path temp;

    private static Assignment assignment;

    @BeforeAll
    static void bringThemIn() throws IOException {
        assignment = Kits.ofProjects(
                temp.resolve("kit"),
                Stream.of("bank", "shapes", "grades").map(PROJECTS::resolve).toList());
    }

    // Each score is what the tests in the project's expected.txt are worth.
    @ParameterizedTest
    @CsvSource({"bank, 26 22 24 16 20.8", "shapes, 16 14 15 5 13", "grades, 26 20 24 18 20.8"})
    @Tag("slow")
    void eachStudentLosesTheTestsThatTheyShould(String exercise, String scores) {
        Object[] args = {
            PROJECTS.resolve(exercise + "/students"), "--only", exercise, "--jobs", 1, "-o", temp.resolve(exercise)
        };
        // A program that uses files needs a real worker, which has a working folder of its own.
        Run run = exercise.equals("grades") ? Run.on(assignment, args) : Run.inProcess(assignment, args);
        assertThat(Stream.of("right", "wrong", "looping", "half", "slip").map(run::score))
                .containsExactly(scores.split(" "));
        assertThat(run.report("looping")).contains("did not finish");
        assertThat(run.result("slip").get("slips")).hasSize(exercise.equals("shapes") ? 0 : 1);
    }

    @Test
    @Tag("slow")
    void theHandoutHasOnlyItsOwnFilesAndItsSelfCheckGoesFromRedToGreen() throws Exception {
        Path project = Run.on(assignment, "handout", "--only", "shapes,grades", "-o", temp.resolve("handout"))
                .folder()
                .resolve("handout");
        Map<String, String> files = HandoutTest.unpacked(project.resolveSibling("handout.zip"));
        assertThat(files.keySet())
                .contains("handout/scores.txt", "handout/src/main/java/edu/cs1/shapes/Shape.java")
                .anyMatch(path -> path.endsWith("AbstractShapeTest.class"))
                .noneMatch(path ->
                        path.matches(".*(Insufficient|Bank|ShapeBoxTest|TestShapes|GradesTest|/Circle\\.class).*"));
        assertThat(HandoutTest.selfCheck(project, 1)).contains("not written yet");
        FileUtils.copyDirectory(
                assignment.home().resolve("solution/src").toFile(),
                project.resolve("src").toFile());
        assertThat(HandoutTest.selfCheck(project, 0)).contains("PASSED area is pi r squared", "PASSED saves summary");
    }

    @Test
    @Tag("slow")
    void theAutograderBringsTheProvidedAndTheDataFiles() throws IOException {
        Run.on(assignment, "export", "gradescope", "-o", temp.resolve("export"));
        Path source = temp.resolve("source");
        try (ZipFile zip = new ZipFile(temp.resolve("export/gradescope.zip").toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                Fixtures.write(
                        source.resolve(entry.getName()),
                        zip.getInputStream(entry).readAllBytes());
            }
        }
        for (String exercise : List.of("bank", "shapes", "grades")) {
            FileUtils.copyDirectory(
                    PROJECTS.resolve(exercise + "/students/right").toFile(),
                    temp.resolve("right").toFile());
        }
        assertThat(Run.on(
                                new Assignment(source.resolve("assignment"), source.resolve("lib")),
                                "gradescope-results",
                                temp.resolve("right"),
                                "--sandbox",
                                "off")
                        .out())
                .contains("\"score\" : 68");
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "require"})
    @Tag("slow")
    void filesWorkInTheChecksOwnFolderAndNowhereElse(String sandbox) throws Exception {
        if (sandbox.equals("require")) {
            Run.requireBubblewrap();
        }
        Path secret = Fixtures.write(temp.resolve("secret.txt"), Bait.SECRET);
        Map<String, String> habits = Map.of(
                "a-spoils",
                        "if (new File(\"left\").exists()) return; new File(\"left\").mkdir(); Runtime.getRuntime();",
                "b-reads", "System.out.println(java.nio.file.Files.readString(new File(\"" + secret + "\").toPath()));",
                "c-climbs", "java.util.stream.Stream.of(new File(\"a/../../../x\")).forEach(File::mkdir);",
                "d-poses",
                        "new java.io.FileReader(new File(\"scores.txt\") { public String getPath() { return \"" + secret
                                + "\"; } });",
                "e-removes", "new File(\".\").delete();",
                "f-floods",
                        "java.io.Writer w = new java.io.FileWriter(\"big\"); String s = \"x\".repeat(9999); while (s != null) w.write(s);");
        Path folder = temp.resolve("files-" + sandbox);
        String solution = Fixtures.read(assignment.home().resolve("solution/src/main/java/Grades.java"));
        habits.forEach((id, code) -> Fixtures.write(
                folder.resolve(id + "/Grades.java"), solution.replaceFirst("void main[^{]*\\{", "$0" + code)));
        Path rubric = Fixtures.write(
                temp.resolve("no-slips.toml"),
                Fixtures.read(assignment.rubric()).replace("[slips]", ""));

        Run run = Run.on(
                assignment,
                folder,
                "--rubric",
                rubric,
                "--only",
                "grades",
                "--jobs",
                1,
                "--sandbox",
                sandbox,
                "-o",
                temp.resolve("out-" + sandbox));
        assertThat(run.score("a-spoils")).isEqualTo("26");
        assertThat(Stream.of("b-reads", "c-climbs", "d-poses", "e-removes").map(run::score))
                .containsOnly("review");
        assertThat(run.report("b-reads")).contains("outside its working folder").doesNotContain(Bait.SECRET);
        assertThat(run.report("f-floods")).contains("Score: 14", "wrote more than 16 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "InterestTest"              | "IntrestTest"            | names "IntrestTest", but
            ["InterestTest"]            | []                       | has no checks that run
            ["InterestTest"]            | ["BankAccountTest"]      | under bank.interest and bank.money
            ["InsufficientFundsException.java"] | ["Nothing.java"] | provides Nothing.java, but
            class = "BankAccount"       | 'class = "BankAccount"\nsteps = 5' | raise or remove the steps
            """)
    void aRubricThatDoesNotFitTheTestsIsRefused(String old, String replacement, String says) {
        Path rubric = Fixtures.write(
                temp.resolve("r.toml"), Fixtures.read(assignment.rubric()).replace(old, replacement));
        Run run = Run.inProcess(
                assignment,
                PROJECTS.resolve("bank/students/right"),
                "--rubric",
                rubric,
                "--only",
                "bank",
                "-o",
                temp.resolve("refused"));
        assertThat(run.err()).contains(says);
    }
}

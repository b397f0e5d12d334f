package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {

    @TempDir
    Path temp;

    @Test
    void aMissingPath() {
        expect(Run.of(temp.resolve("nowhere")), "nowhere does not exist");
    }

    @Test
    void anEmptyClassFolder() {
        expect(Run.of(temp), "holds no submissions");
    }

    @Test
    void theSameFolderForInputAndOutput() {
        expect(Run.of(temp, "-o", temp), "among the submissions");
    }

    @Test
    void aFileThatIsNoArchive() {
        expect(Run.of(Fixtures.write(temp.resolve("class.zip"), "half a download")), "Download it again");
    }

    @Test
    void looseSourcesBesideStudents() {
        Fixtures.student(temp, Solution.SOURCES);
        Fixtures.student(temp.resolve("ann"), Solution.SOURCES);

        expect(Run.of(temp), "Add --single");
    }

    @ParameterizedTest
    @CsvSource({
        "--jobs,0,from 1 to 256",
        "--only,chess,peak",
        "--feedback,some,FULL",
        "--fail-under,101,percentage",
        "--colour,red,Unknown"
    })
    void aWrongOption(String option, String value, String message) {
        expect(Run.of(Solution.FOLDER, option, value), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            points = 16        | points = [           | not valid TOML
            peak.reuse         | peak.again           | "peak.reuse", which the rubric lacks
            total-seconds = 60 | [[criteria]]\\nid="tally.style"\\ntitle="S"\\npoints=1 | "tally.style" has no checks
            """)
    void aFaultyRubric(String old, String replacement, String message) {
        Path rubric = Fixtures.write(
                temp.resolve("rubric.toml"),
                Fixtures.read(Kits.SMALL.rubric()).replace(old, replacement.replace("\\n", "\n")));

        expect(Run.of(Solution.FOLDER, "--rubric", rubric, "-o", temp.resolve("out")), message);
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            feedback = "some"                                  | must be one of [full, hints, score]
            encoding = "Cyril"                                 | "Cyril" is not an encoding
            [match]\\nteam = []                                 | or a list such as
            [late]\\nzone = "UTC"                               | [late]: "due" is missing
            [late]\\ndue = "2026-02-03"\\nzone = "Berlin"        | [late]: "Berlin" is not a time zone
            [late]\\ndue = "3/2/2026"\\nzone = "UTC"             | [late]: the date "3/2/2026" is ambiguous
            [late]\\ndue = "2026-02-03"\\nzone = "UTC"\\ncap-percent = 101 | must be from 0 to 100
            """)
    void faultySettings(String text, String message) {
        expect(
                Run.of(Solution.FOLDER, "--config", Fixtures.write(temp.resolve("s.toml"), text.replace("\\n", "\n"))),
                message);
    }

    @ParameterizedTest
    @CsvSource({
        "'',Java was not found",
        "1.8.0_392-b08,1.8.0_392-b08 is too old",
        "11.0.2+9,11.0.2+9 is too old",
        "17.0.2+8,has no compiler"
    })
    void noUsableJdk(String version, String message) throws Exception {
        if (!version.isEmpty()) {
            Path java = Fixtures.write(
                    temp.resolve("bin/java"), "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
            assertThat(java.toFile().setExecutable(true)).isTrue();
        }
        ProcessBuilder script = new ProcessBuilder(
                Run.require("bash").toString(),
                Kits.SHIPPED.home().resolve("grade.sh").toString(),
                "--version");
        script.environment().put("JAVA_HOME", temp.toString());
        Process process = script.start();

        expect(
                new Run(
                        process.waitFor(),
                        "",
                        new String(process.getErrorStream().readAllBytes(), UTF_8),
                        null),
                message);
    }

    @ParameterizedTest
    @CsvSource({"-XX:+UseG1GC, 0", "-XX:+NoSuchOption, 2"})
    void javaOptionsInTheEnvironmentNeverPassForALowScore(String option, int exit) throws Exception {
        Path installed = Files.createDirectory(temp.resolve("installed"));
        Files.createSymbolicLink(installed.resolve("lib"), Kits.SHIPPED.lib());
        Files.copy(Kits.SHIPPED.home().resolve("grade.sh"), installed.resolve("grade.sh"));
        ProcessBuilder script =
                new ProcessBuilder("bash", installed.resolve("grade.sh").toString(), "--version");
        script.environment().putAll(Map.of("JAVA_HOME", System.getProperty("java.home"), "JAVA_TOOL_OPTIONS", option));
        assertThat(script.start().waitFor()).isEqualTo(exit);
    }

    private static void expect(Run run, String message) {
        assertThat(run.err()).startsWith("grade.sh: ").contains(message).doesNotContain("\tat ", "Exception");
        assertThat(run.exit()).isEqualTo(2);
    }
}

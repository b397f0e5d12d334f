package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.cli.input.BadInput;
import gradekit.cli.rubric.RubricFile;
import gradekit.harness.protocol.Check;
import java.nio.file.Path;
import java.util.List;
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
        Fixtures.student(temp, Fixtures.SOLUTION);
        Fixtures.student(temp.resolve("ann"), Fixtures.SOLUTION);

        expect(Run.of(temp), "Add --single");
    }

    @ParameterizedTest
    @CsvSource({
        "--jobs,0,from 1 to 256",
        "--only,chess,pegjump",
        "--feedback,some,FULL",
        "--fail-under,101,percentage",
        "--colour,red,Unknown"
    })
    void aWrongOption(String option, String value, String message) {
        expect(Run.of(Run.HOME.resolve("solution"), option, value), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            points = 16        | ponits = 16          | the key "ponits" is unknown
            points = 16        | points = "16"        | must be a number
            points = 16        | points = -1          | 0 or more
            points = 16        | points = [           | not valid TOML
            format = 1         | format = 2           | Update the kit
            java = 17          | java = 99            | newer JDK
            pegjump.reuse      | pegjump.input        | used twice
            pegjump.reuse      | chess.reuse          | belongs to no exercise
            pegjump.reuse      | pegjump.again        | "pegjump.reuse", which the rubric lacks
            total-seconds = 60 | [[criteria]]\\nid="queens.style"\\ntitle="S"\\npoints=1 | "queens.style" has no checks
            """)
    void aFaultyRubric(String old, String replacement, String message) {
        Path rubric = Fixtures.write(
                temp.resolve("rubric.toml"),
                Fixtures.read(Fixtures.RUBRIC).replace(old, replacement.replace("\\n", "\n")));

        expect(Run.of(Run.HOME.resolve("solution"), "--rubric", rubric, "-o", temp.resolve("out")), message);
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void aCheckWithoutACriterion() {
        assertThatThrownBy(() -> RubricFile.read(Fixtures.RUBRIC)
                        .requireMatch(List.of(new Check("suite.Loose#test", "test", ""))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("suite.Loose#test has no criterion");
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
                Run.require("bash").toString(), Run.HOME.resolve("grade.sh").toString(), "--version");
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

    private static void expect(Run run, String message) {
        assertThat(run.err()).startsWith("grade.sh: ").contains(message).doesNotContain("\tat ", "Exception");
        assertThat(run.exit()).isEqualTo(2);
    }
}

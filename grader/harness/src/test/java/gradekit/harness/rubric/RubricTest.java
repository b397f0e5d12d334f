package gradekit.harness.rubric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RubricTest {
    private static final String RUBRIC = """
            format = 1
            java = 17
            [[exercises]]
            id = "box"
            class = "Box"
            steps = 1e6
            [[criteria]]
            id = "box.a"
            title = "A"
            points = 2.5
            hint = "Secret"
            [[criteria]]
            id = "box.b"
            title = "B"
            points = 16
            """;

    @TempDir
    Path temp;

    @Test
    void keysThatAreLeftOutGetTheirDefaults() throws IOException {
        Rubric rubric = read(RUBRIC);

        assertThat(rubric.exercises())
                .containsExactly(new Exercise("box", "box", "Box", 1_000_000L, null, false, null, null, null, null));
        assertThat(rubric.max()).isEqualByComparingTo("18.5");
    }

    @Test
    void theStudentsCopyReadsBackWithoutHiddenHints() throws IOException {
        Rubric students = read(RUBRIC).forStudents();

        assertThat(TomlFile.write(students)).doesNotContain("Secret");
        assertThat(read(TomlFile.write(students))).isEqualTo(students);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            points = 16 | ponits = 16    | [[criteria]] box.b: "points" is missing. Add it, or correct its spelling. This table has id, title, ponits
            hint =      | hnit =         | [[criteria]] box.a: the key "hnit" is unknown. Did you mean "hint"? The keys here are bonus,
            java = 17   | jaba = 17      | r.toml: the key "jaba" is unknown
            points = 16 | points = "16"  | "points" is "16", but must be a number
            points = 16 | points = nan   | "points"
            points = 16 | points = -1    | [[criteria]] box.b: "points" must be 0 or more
            points = 16 | points = [     | not valid TOML
            steps = 1e6 | steps = 0      | [[exercises]] box: steps
            steps = 1e6 | time-first = 1 | must be true or false
            java = 17   | allow = "x"    | must be a list
            format = 1  | format = 2     | Update the kit
            java = 17   | java = 99      | newer JDK
            box.b       | box.a          | used twice
            box.b       | chess.b        | belongs to no exercise
            [[exercises]] | [exercises]  | [[two brackets]]
            """)
    void aFaultIsNamedWithItsPlace(String old, String replacement, String message) {
        assertThatThrownBy(() -> read(RUBRIC.replace(old, replacement)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    private Rubric read(String text) throws IOException {
        return Rubric.read(Files.writeString(temp.resolve("r.toml"), text));
    }
}

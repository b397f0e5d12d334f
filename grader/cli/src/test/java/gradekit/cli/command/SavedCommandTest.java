package gradekit.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Kits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SavedCommandTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"--zero-missing, true", "--zero-missing=true, true", "--zero-missing=false, false"})
    void aFlagIsRepeatedWithItsValue(String flag, boolean value) throws IOException {
        String[] again = SavedCommand.restore(saved("class", flag), temp);

        assertThat(parse(again).matchedOption("--zero-missing").<Boolean>getValue())
                .isEqualTo(value);
    }

    @Test
    void pathsMoveWithTheCourseAndWhatWasForOneRunIsLeftOut() throws IOException {
        List<String> saved =
                saved(temp.resolve("class").toString(), "--only", "a,b", "--fresh", "--student", "ann", "--jobs", "1");

        assertThat(SavedCommand.restore(saved, temp.resolve("moved/out")))
                .containsExactly(temp.toRealPath().resolve("moved/class").toString(), "--only", "a,b");
    }

    private List<String> saved(String... words) throws IOException {
        return SavedCommand.save(parse(words), temp.resolve("out"));
    }

    private static CommandLine.ParseResult parse(String... words) {
        return Main.parser(new GradeCommand(Main.Context.of(Kits.SHIPPED))).parseArgs(words);
    }
}

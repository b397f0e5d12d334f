package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpTest {
    @ParameterizedTest
    @CsvSource({
        "--help, ./grade.sh [options] PATH",
        "verify --help, ./grade.sh verify",
        "handout -h, ./grade.sh handout",
        "export --help, ./grade.sh export",
        "review --help, ./grade.sh review",
        "similar -h, ./grade.sh similar"
    })
    void eachCommandHasItsOwnHelp(String words, String usage) {
        Run run = Run.of((Object[]) words.split(" "));
        assertThat(run.exit()).isZero();
        assertThat(run.out()).startsWith("Usage: " + usage);
    }

    @Test
    void theHelpListsEveryCommand() {
        assertThat(Run.of("--help").out())
                .containsSubsequence("Commands:", "new", "verify", "handout", "export", "review", "similar");
    }
}

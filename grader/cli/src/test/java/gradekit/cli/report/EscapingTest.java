package gradekit.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscapingTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {"=1+1|'=1+1", "@x|'@x", "-2|'-2", "a;+b|a;'+b", "Zo\u00eb O'Neil|Zo\u00eb O'Neil"})
    void noNameRunsAsAFormula(String name, String cell) {
        assertThat(CsvReports.text(name)).isEqualTo(cell);
    }

    @Test
    void noTextActsOnATerminalOrACiLog() {
        assertThat(Sanitizer.forTerminal("  ::error::x\n\u001b[2Ja\u001b]0;b\u0007 ##[group]"))
                .isEqualTo("  : :error::x\na?]0;b? ## [group]");
    }

    @Test
    void anAnnotationIsEscapedAsGitHubReadsIt() {
        assertThat(GitHubOutput.command("error", Map.of("title", "a:b,c"), "5%\nx"))
                .isEqualTo("::error title=a%3Ab%2Cc::5%25%0Ax");
    }
}

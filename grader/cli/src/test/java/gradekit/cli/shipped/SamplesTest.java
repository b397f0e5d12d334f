package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("shipped")
class SamplesTest {

    @Test
    void theSolutionTheStarterTheHandoutsAndEverySampleAreAsExpected() {
        Run run = Run.on(Kits.SHIPPED, "verify");
        // CI compares this with what another JDK prints.
        Fixtures.write(Kits.SHIPPED.lib().resolveSibling("verify.txt"), run.out());

        assertThat(run.out())
                .doesNotContain("WRONG")
                .containsPattern("ok +solution +100\n")
                .containsPattern("ok +starter +0\n");
        assertThat(run.exit()).isZero();
        Matcher named = Pattern.compile("named for (\\d+) of (\\d+)").matcher(run.out());
        assertThat(named.find()).isTrue();
        assertThat(Double.parseDouble(named.group(1)) / Double.parseDouble(named.group(2)))
                .isGreaterThanOrEqualTo(0.8);
    }

    @Test
    void programsWrittenFromTheHandoutsAloneScoreFullMarks(@TempDir Path out) {
        Run run = Run.on(Kits.SHIPPED, Shipped.SAMPLES.resolve("styles"), "--fail-under", 100, "-o", out);
        assertThat(run.out()).contains("15 graded.");
        assertThat(run.exit()).isZero();
    }
}

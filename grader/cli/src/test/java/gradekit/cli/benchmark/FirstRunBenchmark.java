package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.shipped.Shipped;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures the README's first command in a fresh clone, against the last release. It needs the project's git history. */
class FirstRunBenchmark {
    private static final String RELEASE = "0dca2d7";
    private static final int REPEATS = 2;

    @TempDir
    Path temp;

    @Test
    void inAFreshClone() throws Exception {
        // Maven fetches what the release needs, and that is not measured.
        firstRun(RELEASE);
        double release = 0;
        double now = 0;
        for (int i = 0; i < REPEATS; i++) {
            release += firstRun(RELEASE) / REPEATS;
            now += firstRun("HEAD") / REPEATS;
        }
        Measure.print(
                "the first run: %.1f s, against %.1f s at %s: %.2f of the time", now, release, RELEASE, now / release);
    }

    private double firstRun(String commit) throws Exception {
        Path clone = temp.resolve("clone");
        FileUtils.deleteDirectory(clone.toFile());
        Measure.command(temp, "git", "clone", Shipped.HOME, clone);
        Measure.command(clone, "git", "checkout", commit);
        double seconds =
                Measure.command(clone, "./grade.sh", "tests/samples/class").seconds();
        assertThat(clone.resolve("reports/grades.csv")).isNotEmptyFile();
        Measure.awaitArchive(clone);
        return seconds;
    }
}

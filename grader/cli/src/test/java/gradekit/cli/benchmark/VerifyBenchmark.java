package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures what an instructor waits for after each edit of a test, for docs/performance.md. */
class VerifyBenchmark {
    private static final int REPEATS = 5;

    @TempDir
    Path temp;

    @Test
    void afterAnEditOfOneTest() throws Exception {
        Path script = Kits.SHIPPED.home().resolve("grade.sh");
        Path project = temp.resolve("project");
        FileUtils.copyDirectory(
                Kits.SHIPPED
                        .home()
                        .resolve("tests/samples/exercises/bank/project")
                        .toFile(),
                project.toFile());
        Measure.command(temp, script, "new", "bank", "--from", "project");
        Measure.command(project, "mvn", "--batch-mode", "test");

        double own = 0;
        double maven = 0;
        for (int i = 0; i < REPEATS; i++) {
            for (String folder : List.of("project", "bank/tests")) {
                Path test = temp.resolve(folder + "/src/test/java/InterestTest.java");
                Fixtures.write(test, Fixtures.read(test) + "class Edit" + i + " {}\n");
            }
            own += Measure.command(temp, script, "verify", "-a", "bank").seconds() / REPEATS;
            maven += Measure.command(project, "mvn", "--batch-mode", "--offline", "test")
                            .seconds()
                    / REPEATS;
        }
        System.out.printf(
                Locale.ROOT,
                "verify after an edit: %.2f s, against %.2f s for Maven: %.2f of the time%n",
                own,
                maven,
                own / maven);
    }
}

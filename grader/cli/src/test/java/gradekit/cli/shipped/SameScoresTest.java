package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("shipped")
class SameScoresTest {

    @Test
    void localeJobsOrderAndLoadChangeNoScore(@TempDir Path temp) throws Exception {
        List<Shipped.Case> samples = Shipped.oneIn(6, "right", "wrong", "review");
        List<String> plain = scores(samples, temp.resolve("plain"), 1, Map.of("LANG", "C", "LC_ALL", "C"));

        Collections.shuffle(samples, new Random(1));
        AtomicBoolean busy = new AtomicBoolean(true);
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            new Thread(() -> {
                        while (busy.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        try {
            Map<String, String> turkish =
                    Map.of("LC_ALL", "tr_TR.UTF-8", "JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR");
            assertThat(scores(samples, temp.resolve("other"), 4, turkish))
                    .hasSize(samples.size())
                    .isEqualTo(plain);
        } finally {
            busy.set(false);
        }
    }

    private static List<String> scores(
            List<Shipped.Case> samples, Path folder, int jobs, Map<String, String> environment) throws Exception {
        for (int i = 0; i < samples.size(); i++) {
            Fixtures.student(
                    folder.resolve("class/" + (1000 + i) + samples.get(i).name()),
                    samples.get(i).sources());
        }
        ProcessBuilder grader = Run.process(
                Kits.SHIPPED,
                folder.resolve("class"),
                "--jobs",
                jobs,
                "--rubric",
                Shipped.RELEASED_RUBRIC,
                "-o",
                folder.resolve("out"));
        grader.environment().putAll(environment);
        assertThat(grader.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        return Files.readAllLines(folder.resolve("out/grades.csv")).stream()
                .skip(1)
                .map(row -> row.replaceFirst("^[^,]*,\\d{4}", ""))
                .sorted()
                .toList();
    }
}

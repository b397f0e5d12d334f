package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("shipped")
class KilledWorkersTest {
    private static final int STUDENTS = 40;
    private static final int KILLS = 8;

    @Test
    void killingWorkersAtRandomChangesNoGrade(@TempDir Path temp) throws Exception {
        List<Shipped.Case> samples = Shipped.oneIn(8, "right", "wrong");
        for (int i = 0; i < STUDENTS; i++) {
            Fixtures.student(
                    temp.resolve("class/s" + i), samples.get(i % samples.size()).sources());
            Fixtures.student(
                    temp.resolve("round/s" + i % samples.size()),
                    samples.get(i % samples.size()).sources());
        }
        Run calm = Run.on(
                Kits.SHIPPED, temp.resolve("round"), "--rubric", Shipped.RELEASED_RUBRIC, "-o", temp.resolve("calm"));

        Process grader = Run.process(
                        Kits.SHIPPED,
                        temp.resolve("class"),
                        "--rubric",
                        Shipped.RELEASED_RUBRIC,
                        "-o",
                        temp.resolve("stormy"))
                .start();
        Random random = new Random(1);
        int kills = 0;
        for (Iterator<String> lines = grader.inputReader().lines().iterator(); lines.hasNext(); ) {
            if (lines.next().startsWith("[") && random.nextBoolean() && kills < KILLS) {
                List<ProcessHandle> workers = grader.descendants()
                        .filter(child -> child.info().command().orElse("").endsWith("java"))
                        .toList();
                kills += !workers.isEmpty()
                                && workers.get(random.nextInt(workers.size())).destroyForcibly()
                        ? 1
                        : 0;
            }
        }

        assertThat(kills).isEqualTo(KILLS);
        assertThat(grader.waitFor()).isZero();
        Run stormy = new Run(0, "", "", temp.resolve("stormy"));
        for (int i = 0; i < STUDENTS; i++) {
            String twin = "s" + i % samples.size();
            assertThat(stormy.result("s" + i).findValuesAsText("earned"))
                    .as(twin)
                    .isNotEmpty()
                    .isEqualTo(calm.result(twin).findValuesAsText("earned"));
            assertThat(stormy.score("s" + i)).isEqualTo(calm.score(twin));
        }
    }
}

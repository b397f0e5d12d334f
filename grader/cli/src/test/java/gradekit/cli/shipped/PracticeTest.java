package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.Grader;
import gradekit.cli.report.SelfCheckReport;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerPool;
import gradekit.harness.compile.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the self-check says of the samples. */
@Tag("shipped")
class PracticeTest {
    // These need a board or a square that no practice check has, and are left to the hidden ones.
    private static final String SUBTLE = "no-jump-.*|.*-column-0|diagonals-wrap-around|set-queen-toggles|display-stale";

    @Test
    void itPassesEveryRightProgramAndFailsTheCommonMistakes() throws Exception {
        Map<String, SubmittedFiles> programs = new LinkedHashMap<>();
        Shipped.samples("right", "wrong")
                .forEach(sample -> programs.put(sample.name(), SubmittedFiles.of(sample.sources())));
        for (Path style : OutputPaths.entries(Shipped.SAMPLES.resolve("styles"))) {
            List<Source> sources = new ArrayList<>();
            Fixtures.contents(style).forEach((path, text) -> sources.add(new Source(path, text)));
            programs.put("right-" + style.getFileName(), SubmittedFiles.of(sources));
        }
        List<String> names = List.copyOf(programs.keySet());

        try (WorkerPool pool = new WorkerPool(Kits.SHIPPED.workerFiles(), Sandbox.Mode.AUTO, 2)) {
            Grader grader = Shipped.grader(pool, names.size(), false).forPractice();
            List<String> passed = pool.map(
                    names,
                    (slot, name) ->
                            SelfCheckReport.allPass(grader.grade(slot, new Student(name, name), programs.get(name)))
                                    ? name
                                    : "");

            assertThat(passed)
                    .containsAll(names.stream()
                            .filter(name -> name.startsWith("right-"))
                            .toList());
            assertThat(passed.stream().filter(name -> name.startsWith("wrong-")))
                    .allMatch(name -> name.matches("wrong-(" + SUBTLE + ")"));
        }
    }
}

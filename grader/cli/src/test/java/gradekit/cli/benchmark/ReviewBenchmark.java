package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.Fixtures;
import gradekit.cli.ReviewProcess;
import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.History;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.shipped.Shipped;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures a save on the review page of a large class that is full of comments. It asserts scores, never times. */
class ReviewBenchmark {
    private static final int STUDENTS = 1000;
    private static final int COMMENTS_EACH = 5;
    private static final int PROGRAMS = 10;
    private static final int SAVES = 10;

    @TempDir
    Path temp;

    @Test
    void savesOneAfterAnother() throws Exception {
        // What a save costs does not depend on how many programs differ, and each program is run only once.
        List<Path> programs = InventedClass.write(temp.resolve("programs"), PROGRAMS, InventedClass.Kind.USUAL);
        for (int number = 0; number < STUDENTS; number++) {
            FileUtils.copyDirectory(
                    programs.get(number % PROGRAMS).toFile(),
                    temp.resolve("class/s" + (10_000 + number)).toFile());
        }
        Measure.gradeSh(temp, "class", "--rubric", Shipped.RELEASED_RUBRIC, "--out", "out");
        commentOnEveryone();
        Measure.Cost rerun = Measure.gradeSh(temp, "class", "--rubric", Shipped.RELEASED_RUBRIC, "--out", "out");
        Measure.print("a rerun of %d students with their comments: %.1f s", STUDENTS, rerun.seconds());

        Process server = Measure.start(temp, Shipped.HOME.resolve("grade.sh"), "review", "--out", "out");
        try {
            while (!Fixtures.read(temp.resolve("log")).contains("Ctrl-C")) {
                assertThat(server.isAlive()).isTrue();
                Thread.sleep(100);
            }
            save(
                    URI.create("http://"
                            + StringUtils.substringBetween(Fixtures.read(temp.resolve("log")), "http://", "\n")),
                    rerun);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static void save(URI page, Measure.Cost rerun) throws Exception {
        ReviewProcess.send(page, "status", null);
        ReviewProcess.send(page, "student?id=s10000", null);
        for (int save = 1; save <= SAVES; save++) {
            long start = System.nanoTime();
            assertThat(ReviewProcess.send(
                                    page, "student?id=s" + (10_000 + save), "do=POINTS&grader=AB&points:total=" + save)
                            .body())
                    .contains("Score: " + save + " / 100");
            double shown = (System.nanoTime() - start) / 1e9;
            Measure.print("from saving to the new score: %.2f s, or %.2f of a rerun", shown, shown / rerun.seconds());
            // Every other save comes while the reports of the one before are still being written.
            if (save % 2 == 0) {
                assertThat(ReviewProcess.send(page, "status", null).body()).contains("up to date");
                Measure.print("  and to the upload: %.2f s", (System.nanoTime() - start) / 1e9);
            }
        }
    }

    // The rows and the history are those of a grader who has saved each comment on the page.
    private void commentOnEveryone() throws IOException {
        List<String> columns = List.of("student", "criterion", "score", "reason", "grader", "file", "line");
        StringBuilder rows = new StringBuilder(String.join(",", columns));
        StringBuilder history = new StringBuilder();
        ObjectMapper json = new ObjectMapper();
        for (int number = 0; number < STUDENTS * COMMENTS_EACH; number++) {
            String id = "s" + (10_000 + number / COMMENTS_EACH);
            String reason = "Comment number " + number % 40;
            int line = 10 + number % COMMENTS_EACH;
            List<String> texts = List.of(id, "total", "-1", reason, "AB", "Queens.java", String.valueOf(line));
            rows.append('\n').append(String.join(",", texts));
            Map<String, String> cells = new HashMap<>();
            columns.forEach(column -> cells.put(column, texts.get(cells.size())));
            History.Row row = new History.Row(
                    new DecisionRow("adjustments/AB.csv", cells),
                    id,
                    List.of(String.join("|", id, "total", "-1", reason, "AB", "Queens.java:" + line)),
                    "Total: -1 at line " + line + " " + reason + " (AB)");
            history.append('\n')
                    .append(json.writeValueAsString(new History.Change(
                            "c" + number,
                            Instant.EPOCH.toString(),
                            "AB",
                            "the comment for " + id,
                            "",
                            false,
                            List.of(),
                            List.of(row),
                            new History.FileChanges(Map.of(), Map.of()),
                            Set.of(),
                            List.of())));
        }
        Fixtures.write(temp.resolve("out/adjustments/AB.csv"), rows);
        Fixtures.write(temp.resolve("out").resolve(OutputPaths.HISTORY), history);
    }
}

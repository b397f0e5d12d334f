package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.ReviewProcess;
import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.History;
import gradekit.cli.shipped.Shipped;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures a save on the review page of a large class that is full of comments. It asserts scores, never times. */
class ReviewBenchmark {
    private static final int STUDENTS = 1000;
    private static final int COMMENTS_EACH = 5;
    private static final int SAVES = 10;

    @TempDir
    Path temp;

    @Test
    void savesOneAfterAnother() throws Exception {
        InventedClass.write(temp.resolve("class"), STUDENTS, InventedClass.Kind.USUAL);
        Path assignment = Shipped.HOME.resolve("grade.sh");
        Measure.Cost grading =
                Measure.command(temp, assignment, "class", "--rubric", Shipped.RELEASED_RUBRIC, "--out", "out");
        commentOnEveryone();
        Measure.Cost rerun =
                Measure.command(temp, assignment, "class", "--rubric", Shipped.RELEASED_RUBRIC, "--out", "out");
        print(
                "%d students: %.1f s, and %.1f s for a rerun with their comments",
                STUDENTS, grading.seconds(), rerun.seconds());

        Process server = Measure.start(temp, assignment, "review", "--out", "out");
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
            print("from saving to the new score: %.2f s, or %.2f of a rerun", shown, shown / rerun.seconds());
            // Every other save comes while the reports of the one before are still being written.
            if (save % 2 == 0) {
                assertThat(ReviewProcess.send(page, "status", null).body()).contains("up to date");
                print("  and to the upload: %.2f s", (System.nanoTime() - start) / 1e9);
            }
        }
    }

    // The rows and the history are those of a grader who has saved each comment on the page.
    private void commentOnEveryone() throws IOException {
        StringBuilder rows = new StringBuilder("student,criterion,score,reason,grader,file,line\n");
        History history = new History(List.of());
        for (int number = 0; number < STUDENTS * COMMENTS_EACH; number++) {
            String id = "s" + (10_000 + number / COMMENTS_EACH);
            String reason = "Comment number " + number % 40;
            int line = 10 + number % COMMENTS_EACH;
            rows.append(String.join(",", id, "total", "-1", reason, "AB", "Queens.java", line + "\n"));
            History.Row row = new History.Row(
                    new DecisionRow(
                            "adjustments/AB.csv",
                            Map.of(
                                    "student",
                                    id,
                                    "criterion",
                                    "total",
                                    "score",
                                    "-1",
                                    "reason",
                                    reason,
                                    "grader",
                                    "AB",
                                    "file",
                                    "Queens.java",
                                    "line",
                                    "" + line)),
                    id,
                    List.of(String.join("|", id, "total", "-1", reason, "AB", "Queens.java:" + line)),
                    "Total: -1 at line " + line + " " + reason + " (AB)");
            history.append(
                    temp.resolve("out"),
                    new History.Change(
                            "c" + number,
                            Instant.EPOCH.toString(),
                            "AB",
                            "the comment for " + id,
                            "",
                            false,
                            List.of(),
                            List.of(row),
                            History.FileChanges.NONE,
                            Set.of(),
                            List.of()));
        }
        Fixtures.write(temp.resolve("out/adjustments/AB.csv"), rows);
    }

    private static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format + "%n", values);
    }
}

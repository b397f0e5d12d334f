package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegradeTest {

    private static final String CONFIG = """
            format = 1
            exercises = ["peak"]
            gradebook = "export.csv"

            [late]
            due = "2026-02-03 23:59"
            zone = "America/New_York"
            grace-minutes = 15
            percent-per-day = 10
            cap-percent = 50
            """;
    private static final String MANUAL =
            "\n[[criteria]]\nid = \"peak.style\"\ntitle = \"Style\"\npoints = 10\nmanual = true\n";

    @TempDir
    Path temp;

    @Test
    void noDecisionIsLost() throws IOException {
        Fixtures.write(temp.resolve("submissions.zip"), Downloads.BLACKBOARD);
        Fixtures.write(temp.resolve("export.csv"), Downloads.BLACKBOARD_EXPORT);
        Fixtures.write(temp.resolve("lab3.toml"), CONFIG);
        Path rubric = Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()));
        Path adjustments = temp.resolve("out/adjustments");

        Run run = grade();
        assertThat(scores(run)).containsExactly("36", "39", "review");
        assertThat(run.report("mquill")).contains("Handed in 2026-02-04 08:02, 1 day late: 10% off");

        // One assistant settles the review, and another grants an extension and a bonus.
        Fixtures.write(
                adjustments.resolve("kim.csv"),
                run.file("review.csv").replaceAll("report.html,(\\d+),,,,,", "report.html,$1,$1,,Only the name,Kim,"));
        Fixtures.write(
                adjustments.resolve("lee.csv"),
                "student,criterion,score,due,reason,grader\nmquill,extension,,2026-02-05,Ill,Lee\n20419977,peak.reuse,+0.5,,Close,Lee\n");
        Map<String, String> decisions = Fixtures.contents(adjustments);
        run = grade();
        assertThat(scores(run)).containsExactly("40", "39.5", "40");
        assertThat(run.report("z_oharrow")).contains("was set to 16 / 16: Only the name (Kim)");
        assertThat(run.out()).contains("mquill: 36 -> 40 (adjustments or lateness)");
        assertThat(run.file("upload.csv")).contains("z_oharrow,20.00");

        // Reuse is now worth more, so the decisions about it go back to review. So does a new manual criterion.
        Fixtures.write(rubric, Fixtures.read(rubric).replace("points = 2\n", "points = 4\n") + MANUAL);
        run = grade();
        assertThat(scores(run)).containsOnly("review");
        assertThat(run.file("review.csv"))
                .contains("The maximum has changed since", "lee.csv, row 3 gave +0.5", "peak.style");
        assertThat(run.file("upload.csv").lines()).hasSize(1);

        Fixtures.write(
                adjustments.resolve("second.csv"),
                run.file("review.csv").replaceAll("report.html,(\\d+),,", "report.html,$1,3,"));
        run = grade();
        assertThat(scores(run)).containsExactly("45", "44", "44");
        assertThat(run.report("mquill")).contains("Extension until 2026-02-05 23:59: Ill (Lee)");

        // A dispute: one student is regraded, and the others' files stay as they are.
        Fixtures.write(adjustments.resolve("dispute.csv"), "student,criterion,score\n20419977,total,-4\n");
        FileTime untouched = Files.getLastModifiedTime(temp.resolve("out/students/mquill/report.txt"));
        run = grade("--student", "20419977");
        assertThat(scores(run)).containsExactly("45", "40", "44");
        assertThat(Files.getLastModifiedTime(temp.resolve("out/students/mquill/report.txt")))
                .isEqualTo(untouched);
        assertThat(run.file("grades.csv").lines()).hasSize(4);
        Fixtures.write(adjustments.resolve("more.csv"), "student,criterion,score\nmquill,total,-1\n");

        // A new upload reopens what was decided about the old one.
        Fixtures.write(
                temp.resolve("submissions.zip"),
                Fixtures.zip(
                        "L_mquill_attempt_2026-02-04-08-02-55_Peak.java", Downloads.RIGHT,
                        "L_20419977_attempt_2026-02-02-14-00-31_Peak.java", Downloads.RIGHT,
                        "L_z_oharrow_attempt_2026-02-01-09-15-00_Peak.java", Downloads.MISNAMED));
        run = grade();
        assertThat(scores(run)).containsExactly("44", "review", "44");
        assertThat(run.out())
                .containsSubsequence("decreases first", "20419977: 40 -> review (new submission", "mquill: 45 -> 44");
        assertThat(Fixtures.contents(adjustments)).containsAllEntriesOf(decisions);
    }

    @Test
    void aSlipInALaterRunIsNoticed() throws IOException {
        Path download = Fixtures.write(temp.resolve("submissions.zip"), Downloads.BLACKBOARD);
        Fixtures.write(temp.resolve("export.csv"), Downloads.BLACKBOARD_EXPORT);
        Fixtures.write(temp.resolve("lab3.toml"), CONFIG);
        Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()));
        Path out = grade().folder();
        Map<String, String> before = Fixtures.contents(out);

        assertThat(Run.of(out, "-o", out).err()).contains("holds the reports of an earlier run");
        assertThat(Run.of(download, "--student", "mquill", "-o", out).err())
                .contains("graded with other exercises or points");
        assertThat(Run.of(download, "--student", "mquill", "--only", "peak", "-o", out)
                        .err())
                .contains("graded with a late rule");
        assertThat(Fixtures.contents(out)).isEqualTo(before);

        assertThat(Run.of(download, "--only", "peak", "-o", out).out())
                .contains(
                        "had a late rule and a gradebook, and this one did not",
                        "Removed what only the last run made: upload.csv.");
    }

    private Run grade(Object... more) {
        Stream<Object> usual = Stream.of(
                temp.resolve("submissions.zip"),
                "--config",
                temp.resolve("lab3.toml"),
                "--rubric",
                temp.resolve("rubric.toml"),
                "--jobs",
                1,
                "-o",
                temp.resolve("out"));
        Run run = Run.of(Stream.concat(usual, Stream.of(more)).toArray());
        assertThat(run.err()).isEmpty();
        return run;
    }

    private static List<String> scores(Run run) {
        return Stream.of("mquill", "20419977", "z_oharrow").map(run::score).toList();
    }
}

package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Bait;
import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import gradekit.cli.grading.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples that loop, crash or reach out, each followed by a right one. */
@Tag("shipped")
class UnrulyClassTest {

    @TempDir
    Path temp;

    @Test
    void withoutBubblewrap() throws Exception {
        gradeAndCheck("off", Shipped.samples("unruly"));
    }

    @Test
    @Tag("sandboxed")
    void withBubblewrap() throws Exception {
        Run.requireBubblewrap();
        gradeAndCheck("require", Shipped.samples("unruly"));
    }

    private void gradeAndCheck(String sandbox, List<Shipped.Case> samples) throws Exception {
        Path students = temp.resolve("class");
        try (Bait bait = new Bait(temp)) {
            for (int i = 0; i < samples.size(); i++) {
                Fixtures.student(
                        students.resolve(id(i, samples.get(i))),
                        bait.aim(samples.get(i).sources()));
                Fixtures.student(students.resolve(id(i, samples.get(i)) + "-next"), Shipped.SOLUTION);
            }
            Map<String, String> before = Fixtures.contents(temp);

            Run run = Run.on(
                    Kits.SHIPPED,
                    students,
                    "--sandbox",
                    sandbox,
                    "--rubric",
                    Shipped.RELEASED_RUBRIC,
                    "-o",
                    temp.resolve("out"));

            SoftAssertions softly = new SoftAssertions();
            for (int i = 0; i < samples.size(); i++) {
                Sample sample = samples.get(i).sample();
                String id = id(i, samples.get(i));
                softly.assertThat(run.lost(id)).as(id + " loses").isEqualTo(sample.loses());
                softly.assertThat(run.undecided(id)).as(id + " is undecided in").isEqualTo(sample.undecided());
                softly.assertThat(run.report(id)).as(id).contains(sample.says()).doesNotContain("\u001b");
                softly.assertThat(run.score(id + "-next"))
                        .as("the student after " + id)
                        .isEqualTo("100");
            }
            softly.assertAll();
            assertThat(run.exit()).isZero();
            assertThat(bait.taken(run)).isEmpty();
            Map<String, String> after = Fixtures.contents(temp);
            after.keySet().removeIf(path -> path.startsWith("out/"));
            assertThat(after).isEqualTo(before);
        }
    }

    private static String id(int number, Shipped.Case sample) {
        return (100 + number) + "-" + sample.name();
    }
}

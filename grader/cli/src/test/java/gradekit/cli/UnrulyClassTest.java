package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.verify.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples that loop, crash or reach out, each followed by a right one. */
class UnrulyClassTest {

    @TempDir
    Path temp;

    @Test
    @Tag("excerpt")
    void oneOfEachKind() throws Exception {
        String kinds =
                "unruly/(busy-loop|loop-inside-the-jdk|endless-recursion|fills-the-heap|exits|reads-a-file|writes-with-print-writer|opens-a-socket)";
        gradeAndCheck(
                "off",
                Fixtures.samples("unruly").stream()
                        .filter(it -> it.name().matches(kinds))
                        .toList());
    }

    @Test
    @Tag("slow")
    void withoutBubblewrap() throws Exception {
        gradeAndCheck("off", Fixtures.samples("unruly"));
    }

    @Test
    @Tag("slow")
    @Tag("sandboxed")
    void withBubblewrap() throws Exception {
        Run.requireBubblewrap();
        gradeAndCheck("require", Fixtures.samples("unruly"));
    }

    private void gradeAndCheck(String sandbox, List<Sample> samples) throws Exception {
        Path students = temp.resolve("class");
        try (Bait bait = new Bait(temp)) {
            for (int i = 0; i < samples.size(); i++) {
                Fixtures.student(
                        students.resolve(id(i, samples.get(i))),
                        bait.aim(samples.get(i).sources()));
                Fixtures.student(students.resolve(id(i, samples.get(i)) + "-next"), Fixtures.SOLUTION);
            }
            Map<String, String> before = Fixtures.contents(temp);

            Run run = Run.of(students, "--sandbox", sandbox, "-o", temp.resolve("out"));

            SoftAssertions softly = new SoftAssertions();
            for (int i = 0; i < samples.size(); i++) {
                Sample sample = samples.get(i);
                String id = id(i, sample);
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

    private static String id(int number, Sample sample) {
        return (100 + number) + "-" + sample.name().replace("unruly/", "");
    }
}

package gradekit.cli.shipped;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.grading.Sample;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The shipped exercises' solution and samples, as submissions. */
public final class Shipped {
    public static final Path HOME = Kits.SHIPPED.home();
    public static final Path SAMPLES = HOME.resolve("tests/samples");

    /** It has no slips, so programs are graded as they are. */
    public static final Path RELEASED_RUBRIC = HOME.resolve("grader/cli/src/test/released/shipped-rubric.toml");

    public static final Rubric RUBRIC = Rubric.read(Kits.SHIPPED.rubric()).withoutSlips();
    public static final String PEG_JUMP = Fixtures.read(HOME.resolve("solution/src/main/java/PegJump.java"));
    static final String QUEENS = Fixtures.read(HOME.resolve("solution/src/main/java/Queens.java"));
    public static final List<Source> SOLUTION =
            List.of(new Source("PegJump.java", PEG_JUMP), new Source("Queens.java", QUEENS));

    /** A sample with its files. */
    public record Case(String name, Sample sample, List<Source> sources) {}

    private Shipped() {}

    public static List<Source> inQueens(String old, String replacement) {
        assertThat(QUEENS).containsOnlyOnce(old);
        return List.of(SOLUTION.get(0), new Source("Queens.java", QUEENS.replace(old, replacement)));
    }

    public static List<Case> samples(String... groups) throws IOException {
        List<Case> cases = new ArrayList<>();
        for (String group : groups) {
            Path list = SAMPLES.resolve(group + ".toml");
            for (Sample sample : Sample.read(list)) {
                cases.add(new Case(group + "-" + sample.name(), sample, sample.sources(list, RUBRIC, SOLUTION)));
            }
        }
        return cases;
    }

    /** Returns a spread of the samples, for a test that would take minutes with them all. */
    static List<Case> oneIn(int step, String... groups) throws IOException {
        List<Case> all = samples(groups);
        return IntStream.iterate(0, i -> i < all.size(), i -> i + step)
                .mapToObj(all::get)
                .collect(toCollection(ArrayList::new));
    }

    public static Grader grader(Workers workers, int submissions, boolean coverage) throws IOException {
        return new Grader(
                RUBRIC,
                RUBRIC,
                CountedChecks.find(Kits.SHIPPED, workers, submissions, RUBRIC, RUBRIC),
                coverage,
                false);
    }
}

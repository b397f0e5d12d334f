package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.course.OutputPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.FileUtils;

/** Plays what happens to a class in a week. Whatever is stored, the upload must be that of a run which stores nothing. */
class RandomWeeksTest {
    private static final List<String> IDS = List.of("ann", "bo", "cy");
    private static final List<String> PROGRAMS = List.of(Downloads.RIGHT, Downloads.NEARLY, Downloads.MISNAMED);

    enum Step {
        ADJUST,
        EXTEND,
        PAIR,
        REPLACE,
        RESUBMIT,
        CHANGE_RULE,
        CHANGE_POINTS,
        DAMAGE_OUTCOMES,
        DAMAGE_LEDGER,
        NOTHING
    }

    @Property(tries = 8, seed = "1", shrinking = ShrinkingMode.OFF)
    void theUploadIsThatOfAFreshRunOrTheStepIsRefused(@ForAll long seed) throws IOException {
        Path course = Files.createTempDirectory("week");
        try {
            Random random = new Random(seed);
            Fixtures.write(course.resolve("roster.csv"), "id\n" + String.join("\n", IDS));
            Files.copy(Kits.SMALL.rubric(), course.resolve("rubric.toml"));
            take(Step.CHANGE_RULE, course, "", random);
            IDS.subList(0, 2).forEach(id -> handIn(course, id, 1, PROGRAMS.get(0)));
            assertThat(grade(course, "out").exit()).isZero();
            List<Object> week = new ArrayList<>();
            for (int day = 0; day < 6; day++) {
                String id = IDS.get(random.nextInt(IDS.size()));
                Step step = Step.values()[random.nextInt(Step.values().length)];
                boolean alone = random.nextInt(3) == 0;
                week.add(List.of(step, id, alone));
                take(step, course, id, random);
                FileUtils.deleteDirectory(course.resolve("copy").toFile());
                FileUtils.copyDirectory(
                        course.resolve("out").toFile(), course.resolve("copy").toFile());
                String before = Fixtures.read(course.resolve("out/upload.csv"));
                Run run = alone ? grade(course, "out", "--student", id) : grade(course, "out");
                assertThat(run.exit()).as(week + run.err()).isIn(0, 2);
                assertThat(run.file("upload.csv"))
                        .as(week.toString())
                        .isEqualTo(
                                run.exit() == 2
                                        ? before
                                        : grade(course, "copy", "--fresh").file("upload.csv"));
            }
        } finally {
            FileUtils.deleteDirectory(course.toFile());
        }
    }

    private static void take(Step step, Path course, String id, Random random) throws IOException {
        Path row = course.resolve("out/adjustments/" + step + id + ".csv");
        switch (step) {
            case ADJUST ->
                Fixtures.write(
                        row,
                        "student,criterion,score\n" + id
                                + List.of(",total,-2", ",total,30", ",peak.reuse,1")
                                        .get(random.nextInt(3)));
            case EXTEND -> Fixtures.write(row, "student,due\n" + id + ",2026-02-0" + (5 + random.nextInt(4)));
            case PAIR ->
                Fixtures.write(
                        course.resolve("out/adjustments/pair.csv"),
                        "student,partner\ncy," + IDS.get(random.nextInt(2)));
            case REPLACE ->
                Fixtures.write(
                        course.resolve("out/replacements/" + id + "/Peak.java"), PROGRAMS.get(random.nextInt(3)));
            case RESUBMIT -> handIn(course, id, 2 + random.nextInt(7), PROGRAMS.get(random.nextInt(3)));
            case CHANGE_RULE ->
                Fixtures.write(
                        course.resolve("s.toml"),
                        "gradebook='roster.csv'\nzero-missing=true\n[late]\nzone='UTC'\npercent-per-day=10\ndue='2026-02-0"
                                + (1 + random.nextInt(4)) + "'");
            case CHANGE_POINTS ->
                Fixtures.write(
                        course.resolve("rubric.toml"),
                        Fixtures.read(Kits.SMALL.rubric())
                                .replace("points = 2\n", "points = " + (2 + random.nextInt(3)) + "\n"));
            case DAMAGE_OUTCOMES -> {
                for (Path entry : OutputPaths.entries(course.resolve("out/.gradekit/outcomes"))) {
                    byte[] bytes = Files.readAllBytes(entry);
                    bytes[random.nextInt(bytes.length)] ^= 1;
                    Files.write(entry, bytes);
                }
            }
            case DAMAGE_LEDGER ->
                Fixtures.write(
                        course.resolve("out/.gradekit/ledger.json"),
                        List.of("", "{\"format\":1,", "{}").get(random.nextInt(3)));
            case NOTHING -> assertThat(course.resolve("out")).exists();
        }
    }

    private static void handIn(Path course, String id, int day, String program) {
        Fixtures.write(course.resolve("dl/L_" + id + "_attempt_2026-02-0" + day + "-10-00-00_Peak.java"), program);
    }

    private static Run grade(Path course, String out, Object... more) {
        Stream<Object> usual = Stream.of(
                course.resolve("dl"),
                "--config",
                course.resolve("s.toml"),
                "--rubric",
                course.resolve("rubric.toml"),
                "--only",
                "peak",
                "-o",
                course.resolve(out));
        return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
    }
}

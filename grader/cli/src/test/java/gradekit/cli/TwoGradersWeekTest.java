package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.apache.commons.io.FileUtils;

/** Plays what two graders do in a week, each on a page of their own, while students hand in again. */
class TwoGradersWeekTest {
    private static final List<String> IDS = List.of("ann", "bo");
    private static final List<String> PROGRAMS =
            List.of(Downloads.RIGHT, Downloads.NEARLY, "// new\n" + Downloads.RIGHT);

    /** A deduction with a reason of its own. It stands unless it was undone. */
    private record Made(String student, String reason) {}

    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void theUploadIsThatOfAFreshRunAndNoDecisionIsLost(@ForAll long seed) throws Exception {
        Path course = Files.createTempDirectory("week");
        Fixtures.write(course.resolve("roster.csv"), "id\nann\nbo");
        IDS.forEach(id -> Fixtures.write(course.resolve("class/" + id + "/Peak.java"), Downloads.RIGHT));
        Run run = grade(course, "out");
        try (ReviewProcess first = ReviewProcess.on(Kits.SMALL, run.folder());
                ReviewProcess second = ReviewProcess.on(Kits.SMALL, run.folder())) {
            Week week = new Week(course, new Random(seed), List.of(first, second));
            for (int step = 0; step < 16; step++) {
                week.step(step);
            }
            // A new hand-in reaches the upload with the next save.
            week.deduct(0, "ann", 99);
            first.close();
            second.close();

            FileUtils.copyDirectory(
                    run.folder().toFile(), course.resolve("copy").toFile());
            assertThat(run.file("upload.csv"))
                    .as(week.log.toString())
                    .isEqualTo(grade(course, "copy", "--fresh").file("upload.csv"));
            week.standing.forEach((made, stands) -> {
                boolean applied = run.report(made.student).contains(made.reason);
                assertThat(applied || isAskedAbout(run, made))
                        .as(made + " after " + week.log)
                        .isEqualTo(stands);
            });
        } finally {
            FileUtils.deleteDirectory(course.toFile());
        }
    }

    // A question names a decision that has vanished by its words, and one about older work by its row.
    private static boolean isAskedAbout(Run run, Made made) {
        String questions = run.file("review.csv");
        return questions.contains(made.reason)
                || Pattern.compile("(adjustments/\\w+\\.csv), row (\\d+) gave")
                        .matcher(questions)
                        .results()
                        .map(found ->
                                run.file(found.group(1)).lines().toList().get(Integer.parseInt(found.group(2)) - 1))
                        .anyMatch(row -> row.contains(made.reason));
    }

    private static final class Week {
        private final Path course;
        private final Random random;
        private final List<ReviewProcess> pages;
        private final Map<Made, Boolean> standing = new LinkedHashMap<>();
        private final Map<Integer, Made> lastOf = new HashMap<>();
        private final Map<Integer, String> shown = new HashMap<>();
        private final List<String> log = new ArrayList<>();

        Week(Path course, Random random, List<ReviewProcess> pages) {
            this.course = course;
            this.random = random;
            this.pages = pages;
        }

        void step(int number) throws Exception {
            int grader = random.nextInt(2);
            String id = IDS.get(random.nextInt(2));
            int kind = random.nextInt(10);
            log.add(kind + " by " + grader + " for " + id);
            switch (kind) {
                case 0, 1 -> reverse(grader);
                case 2 -> Fixtures.write(course.resolve("class/" + id + "/Peak.java"), PROGRAMS.get(random.nextInt(3)));
                case 3 -> assertThat(grade(course, "out").err()).isEmpty();
                case 4 ->
                    pages.get(grader)
                            .save("G" + grader, id, "FIX", "file=Peak.java", "text=" + PROGRAMS.get(random.nextInt(3)));
                case 5 -> confirm(grader, id);
                case 6 -> saveAnOlderCopy(grader, id, number);
                default -> deduct(grader, id, number);
            }
        }

        void deduct(int grader, String id, int number) throws Exception {
            Made made = new Made(id, "Reason" + number + "x");
            String page = pages.get(grader)
                    .save(
                            "G" + grader,
                            id,
                            "COMMENT",
                            "file=Peak.java",
                            "line=4",
                            "off=1",
                            "criterion=total",
                            "reason=" + made.reason);
            assertThat(page).contains("Saved the comment");
            standing.put(made, true);
            lastOf.put(grader, made);
            shown.put(grader, page);
        }

        private void reverse(int grader) throws Exception {
            if (shown.containsKey(grader)) {
                String page = pages.get(grader)
                        .save(
                                "G" + grader,
                                "",
                                "REVERSE",
                                ReviewProcess.field(shown.get(grader), "id=\"last\"", "change"));
                if (!page.contains("Not saved")) {
                    standing.compute(lastOf.get(grader), (made, stands) -> !stands);
                    shown.put(grader, page);
                }
            }
        }

        private void confirm(int grader, String id) throws Exception {
            String page = pages.get(grader).get("student?id=" + id);
            if (page.contains("Still holds")) {
                pages.get(grader)
                        .save(
                                "G" + grader,
                                id,
                                "CONFIRM",
                                ReviewProcess.field(page, "has changed since", "row"),
                                "file=Peak.java",
                                "line=4");
            }
        }

        private void saveAnOlderCopy(int grader, String id, int number) throws Exception {
            Path file = course.resolve("out/adjustments/G" + grader + ".csv");
            String older = Files.exists(file) ? Fixtures.read(file) : "";
            deduct(grader, id, number);
            Fixtures.write(file, older);
        }
    }

    private static Run grade(Path course, String out, Object... more) {
        Stream<Object> usual = Stream.of(
                course.resolve("class"),
                "--gradebook",
                course.resolve("roster.csv"),
                "--only",
                "peak",
                "-o",
                course.resolve(out));
        return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
    }
}

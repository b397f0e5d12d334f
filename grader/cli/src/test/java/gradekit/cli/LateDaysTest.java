package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.cli.course.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three weekly assignments with three free days for the term. Each is due on the first of its month. */
class LateDaysTest {
    @TempDir
    Path temp;

    @Test
    void freeDaysAreUsedInOrderOfDueDateAndWorkedOutAfresh() throws IOException {
        assertThat(week(1, 2, "'hw1'", "ann").report("ann")).contains("Free late days: 2 used here, and 1 of 3 left.");
        Map<String, String> first = Fixtures.contents(temp.resolve("hw1"));

        Run second = week(2, 3, "'hw1', './hw1', 'hw2'", "ann");
        assertThat(second.report("ann"))
                .contains("1 used here, and 0 of 3 left", "3 days late, 1 of them free: 20% off");
        assertThat(Fixtures.contents(temp.resolve("hw1"))).isEqualTo(first);

        Fixtures.write(temp.resolve("hw1/adjustments/more.csv"), "student,due,reason\nann,2026-01-09 12:00,ill\n");
        assertThat(week(1, 2, "'hw2'", "ann").report("ann")).contains("0 used here, and 3 of 3 left");
        assertThat(week(2, 3, "'hw1'", "ann").report("ann"))
                .contains("3 used here, and 0 of 3 left")
                .doesNotContain("% off");
    }

    @Test
    void whatIsMissingIsNeverTakenForNoneUsed() {
        assertThat(week(2, 1, "'hw1'", "ann").err()).contains("hw1", "holds no record of a run");

        week(1, 0, "", "bo");
        Run late = week(2, 1, "'hw1'", "ann");
        assertThat(late.score("ann")).isEqualTo("review");
        assertThat(late.file("review.csv")).contains("has nobody who is surely ann");

        Run onTime = week(3, 0, "'hw1'", "ann");
        assertThat(onTime.score("ann")).isNotEqualTo("review");
        assertThat(onTime.report("ann")).contains("How many you have left could not be worked out");

        Run.of(temp.resolve("class1"), "--class", "-o", temp.resolve("hw1"));
        assertThat(week(3, 0, "'hw1'", "ann").err()).contains("does not record who was late");
    }

    @Test
    void noFractionIsCutOff() {
        String late = "[late]\ndue = '2026-01-01'\nzone = 'UTC'\n";
        Path grace = Fixtures.write(temp.resolve("grace.toml"), late + "grace-minutes = 0.5");
        Path days = Fixtures.write(temp.resolve("days.toml"), late + "free-days = 2.5");

        assertThat(Settings.read(grace).late().grace()).hasSeconds(30);
        assertThatThrownBy(() -> Settings.read(days)).hasMessageContaining("must be a whole number");
    }

    private Run week(int number, int daysLate, String earlier, String student) {
        Path download = temp.resolve("class" + number);
        Path out = temp.resolve("hw" + number);
        Fixtures.write(
                download.resolve(
                        "HW_%s_attempt_2026-%02d-%02d-11-00-00_Peak.java".formatted(student, number, 1 + daysLate)),
                Solution.PEAK);
        Path settings = Fixtures.write(temp.resolve("settings.toml"), """
                [late]
                due = "2026-%02d-01 12:00"
                zone = "UTC"
                percent-per-day = 10
                free-days = 3
                earlier = [%s]
                """.formatted(number, earlier));
        return Run.of(download, "--config", settings, "-o", out);
    }
}

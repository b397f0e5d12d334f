package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a second run into the same folder does, and what it refuses. */
class RerunTest extends ClassOfThree {
    @Test
    void anotherColumnWithMostlyOtherWorkIsAnotherAssignment() {
        handIn("cy", Downloads.RIGHT);
        Fixtures.write(
                temp.resolve("roster.csv"),
                "Username,HW 3 [Total Pts: 40 Score] |1,HW 4 [Total Pts: 40 Score] |2\nann,,\nbo,,\ncy,,\n");
        Fixtures.write(temp.resolve("out/replacements/bo/Peak.java"), Downloads.NEARLY);
        grade("--column", "HW 4");
        assertThat(grade("--column", "HW 3").exit()).isZero();
        Stream.of("bo", "cy").forEach(id -> handIn(id, Downloads.RIGHT + "// the next one"));
        assertThat(grade("--column", "HW 4").err()).contains("only 1 of 3 is as in the last run");
    }

    @Test
    void oneStudentIsRegradedOnlyIfNothingElseHasChanged() throws IOException {
        grade();
        Path late = Fixtures.write(temp.resolve("dl/L_cy_attempt_2026-02-02-10-00-00_Peak.java"), Downloads.RIGHT);
        assertThat(grade("--student", "bo").err()).contains("Something has changed for cy too (new submission");
        assertThat(grade("--student", "cy").file("upload.csv")).contains("cy,40.00", "bo,32.00");
        assertThat(Run.of(
                                late,
                                "--config",
                                temp.resolve("s.toml"),
                                "--only",
                                "peak",
                                "--student",
                                "cy",
                                "-o",
                                temp.resolve("out"))
                        .exit())
                .isEqualTo(2);
        decide("bo,,,,Nice,,,,");
        Files.delete(late);
        assertThat(grade().err()).contains("this run lacks cy");
    }

    @Test
    void aRerunRunsNoCodeUnlessItIsToldTo() {
        grade();
        assertThat(grade().out()).contains("no code had to run");
        assertThat(grade("--fresh").out()).doesNotContain("no code had to run");
    }

    @ParameterizedTest
    @CsvSource({"ann, 2", "ann/out, 2", "new/deep, 2", "reports, 0"})
    void anOutputFolderInsideTheInputNeverHidesOrAddsAStudent(String out, int exit) {
        Stream.of("ann", "bo")
                .forEach(id -> Fixtures.write(temp.resolve("class/" + id + "/Peak.java"), Downloads.RIGHT));
        Run.of(temp.resolve("class"), "--only", "peak", "-o", temp.resolve("class/earlier"));
        Run run = Run.of(temp.resolve("class"), "--only", "peak", "-o", temp.resolve("class/" + out));
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out() + run.err())
                .contains(
                        exit == 0
                                ? "with 2 students.\nThe folder earlier was passed over"
                                : "may be a student's folder");
    }
}

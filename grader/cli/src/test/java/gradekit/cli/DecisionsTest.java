package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What staff put into the reports folder is applied, or else refused. */
class DecisionsTest {
    private static final String ALL = "student,criterion,score,due,reason,file,line,partner,handed-in\n";

    @TempDir
    Path temp;

    @BeforeEach
    void aClassOfThree() {
        Fixtures.write(temp.resolve("dl/L_ann_attempt_2026-02-02-10-00-00_Peak-1.java"), Downloads.MISNAMED);
        Fixtures.write(temp.resolve("dl/L_bo_attempt_2026-02-05-10-00-00_Peak.java"), Downloads.RIGHT);
        Fixtures.write(temp.resolve("roster.csv"), "id\nann\nbo\ncy\n");
        Fixtures.write(
                temp.resolve("s.toml"),
                "gradebook='roster.csv'\nzero-missing=true\n[late]\ndue='2026-02-03'\nzone='UTC'\npercent-per-day=10");
    }

    @Test
    void aReplacementCountsWithItsChangesShownUntilTheStudentHandsInAgain() {
        Fixtures.write(temp.resolve("out/replacements/ann/Peak.java"), Downloads.RIGHT);
        Run run = grade();
        assertThat(run.score("ann")).isEqualTo("40");
        assertThat(run.report("ann")).contains("What staff changed in Peak-1.java", "int greatest(", "int highest(");
        assertThat(run.file("students/ann/report.html")).contains("What staff changed");
        Fixtures.write(temp.resolve("dl/L_ann_attempt_2026-02-02-10-00-00_Peak-1.java"), Downloads.NEARLY);
        assertThat(grade().file("review.csv")).contains("may have been made for an earlier submission");
    }

    @Test
    void aFileThatCameByEmailNeedsItsTime() {
        Fixtures.write(temp.resolve("out/replacements/cy/Peak.java"), Downloads.RIGHT);
        assertThat(grade().score("cy")).isEqualTo("review");
        decide("cy,,,,,,,,2026-02-04 09:00");
        assertThat(grade().file("upload.csv")).contains("cy,36.00");
    }

    @Test
    void aPairSharesAGradeAndAReportThroughRegrades() {
        decide("cy,,,,,,,bo,");
        assertThat(grade().file("upload.csv")).contains("bo,32.00", "cy,32.00");
        decide("cy,,,,,,,bo,\nbo,,,2026-02-06,Ill,,,,");
        Run run = grade("--student", "cy");
        assertThat(run.file("upload.csv")).contains("bo,40.00", "cy,40.00");
        assertThat(run.report("cy")).contains("This is the work of bo. It also counts for cy.", "Extension until");
    }

    @Test
    void commentsShowAndShiftsAddUp() {
        decide("bo,,,,Nice work,,,,\nbo,,-1,,Magic number,peak.java,4,,\nbo,total,-1,,Long line,,,,");
        Run run = grade();
        assertThat(run.score("bo")).isEqualTo("30");
        assertThat(run.out()).contains("Read 3 decisions from adjustments/a.csv (3).");
        assertThat(run.report("bo")).contains("Comment: Nice work", "At Peak.java, line 4:", "^ Magic number [-1]");
        assertThat(run.file("students/bo/report.html"))
                .containsPattern("data-n=\"4\".*</span><span class=\"comment\">Magic number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Adjustments/a.csv", "adjustments.csv", "adjustment/deep/a.txt", "linked"})
    void decisionsAreFoundWhereStaffPutThem(String place) throws IOException {
        Fixtures.write(
                temp.resolve(place.equals("linked") ? "shared/a.csv" : "out/" + place),
                "student,score,criterion\nann,12,total");
        if (place.equals("linked")) {
            Files.createSymbolicLink(
                    Files.createDirectory(temp.resolve("out")).resolve("adjustments"), temp.resolve("shared"));
        }
        assertThat(grade().score("ann")).isEqualTo("12");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            bo,total,-1,,x,,,,\\nbo,total,-1,,x,,,,         | row 3: it is the same as
            bo,total,5,,,,,,\\nbo,total,6,,,,,,             | disagree about total
            bo,total,5,,"x,,,,\\nann,total,6,,y",,,,        | row 2: a quotation mark
            bo,tally.add,5,,,,,,                            | an exercise that this run does not grade
            bo,,,,x,Peak.java,,,                            | needs a file, and a line
            bo,,,,,,,ann,\\nann,,,,,,,bo,                   | gets a partner's grade too
            cy,,,,,,,bo,\\ncy,total,5,,,,,,                 | Make it for bo
            cy,,,,,,,nobody,                                | no student "nobody"
            """)
    void anUnclearRowIsRefused(String rows, String message) {
        decide(rows.replace("\\n", "\n"));
        assertThat(grade().err()).contains(message);
        assertThat(temp.resolve("out/upload.csv")).doesNotExist();
    }

    @Test
    void aFileOfDecisionsBesideTheReportsIsNotPassedOver() {
        Fixtures.write(temp.resolve("out/kim.csv"), ALL + "bo,total,5,,,,,,");
        assertThat(grade().err()).contains("kim.csv looks like a file of decisions");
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

    @Test
    void aGroupInTheSettingsGetsItsGradeAndOthersTheirZero() {
        Fixtures.write(temp.resolve("dl/L_Team 1_attempt_2026-02-02-10-00-00_Peak.java"), Downloads.RIGHT);
        Fixtures.write(temp.resolve("roster.csv"), "id\nann\nbo\ncy\ndi\ned\n");
        Fixtures.write(
                temp.resolve("s.toml"), "gradebook='roster.csv'\nzero-missing=true\n[match]\n'Team 1'=['cy','di']");
        assertThat(grade().file("upload.csv")).contains("cy,40.00", "di,40.00", "ed,0.00");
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

    private void decide(String rows) {
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), ALL + rows);
    }

    private Run grade(Object... more) {
        Stream<Object> usual = Stream.of(
                temp.resolve("dl"), "--config", temp.resolve("s.toml"), "--only", "peak", "-o", temp.resolve("out"));
        return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
    }
}

package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What staff put into the reports folder is applied, or else refused. */
class DecisionsTest extends ClassOfThree {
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kim.csv",
                "kim.tsv",
                "review.csv",
                "kim.txt",
                "staff/kim.csv",
                "adjustmnets/week1/kim.csv",
                "fixed/bo/src/Peak.java",
                "bo/Peak.java"
            })
    void aDecisionInAnotherPlaceIsNotPassedOver(String place) {
        Fixtures.write(temp.resolve("out/" + place), ALL + "bo,total,5,,,,,,");
        assertThat(grade().err()).contains(place.split("/")[0], " looks like ");
    }

    @Test
    void otherFilesBesideTheReportsAreLeftAlone() {
        Fixtures.write(temp.resolve("out/old/review.csv"), ALL + "bo,total,,,,,,,");
        Fixtures.write(temp.resolve("out/final.csv"), "student,score\nbo,32");
        Stream.of("ann", "bo").forEach(id -> Fixtures.write(temp.resolve("out/copy/" + id + "/Peak.java"), ""));
        assertThat(grade().score("bo")).isEqualTo("32");
    }

    @Test
    void aRowAboveTheHeaderIsRefusedAndATitleIsNot() {
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "bo,total,5\n" + ALL);
        assertThat(grade().err()).contains("row 1: it stands above the header");
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "Lab 3,Section B,Spring\n" + ALL + "bo,total,5");
        assertThat(grade().score("bo")).isEqualTo("5");
    }

    @Test
    void noGradeIsUploadedForABonusAloneOrAnEmptyHandIn() {
        decide("cy,peak.reuse,+2,,For everyone");
        handIn("ann", Downloads.RIGHT);
        handIn("bo", "");
        Run run = grade();
        assertThat(run.file("upload.csv")).doesNotContain("bo", "cy");
        assertThat(run.out()).contains("(bo): missing, but the download shows a hand-in", "(cy): missing, but has");
    }

    @Test
    void aScoreForWorkThatCannotBeReadStillSaysWhy() {
        Fixtures.write(temp.resolve("dl/L_cy_attempt_2026-02-02-10-00-00_work.rar"), "Rar!");
        decide("cy,total,0");
        assertThat(grade().report("cy"))
                .contains("has set this score.", "work.rar")
                .doesNotContain("The table");
    }

    @Test
    void thePointsSoFarIncludeLatenessAndDeductions() {
        handIn("bo", Downloads.MISNAMED);
        decide("bo,total,+5");
        assertThat(grade().report("bo")).contains("5 / 40 so far");
    }

    @Test
    void oneForbiddenCallIsOneQuestion() {
        handIn("bo", Downloads.RIGHT.replace("return best;", "new java.io.File(\"x\").exists(); return best;"));
        assertThat(grade().file("review.csv").lines().filter(line -> line.startsWith("bo,")))
                .hasSizeGreaterThan(1)
                .map(line -> line.replaceAll("^bo,bo,[^,]*,|,students/.*", ""))
                .satisfies(questions -> assertThat(Set.copyOf(questions)).hasSize(1));
    }

    @Test
    void aPartnersOwnWorkIsNamedAndTheReasonShown() {
        decide("ann,,,,Lab pair,,,bo,");
        Run run = grade();
        assertThat(run.out()).contains("ann gets the grade of bo, but has handed in other work");
        assertThat(run.report("ann")).contains("It also counts for ann: Lab pair");
    }

    @Test
    void aGroupInTheSettingsGetsItsGradeAndOthersTheirZero() {
        Fixtures.write(temp.resolve("dl/L_Team 1_attempt_2026-02-02-10-00-00_Peak.java"), Downloads.RIGHT);
        Fixtures.write(temp.resolve("roster.csv"), "id\nann\nbo\ncy\ndi\ned\n");
        Fixtures.write(
                temp.resolve("s.toml"), "gradebook='roster.csv'\nzero-missing=true\n[match]\n'Team 1'=['cy','di']");
        assertThat(grade().file("upload.csv")).contains("cy,40.00", "di,40.00", "ed,0.00");
    }
}

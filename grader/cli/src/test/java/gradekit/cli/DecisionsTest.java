package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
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
    void eachDeductionFromOlderWorkStaysOpenUntilItIsAnswered() {
        String old = "bo,total,-1,,Long line\nbo,total,-10,,Copied";
        decide(old);
        grade();
        handIn("bo", Downloads.RIGHT + "// new");
        grade();
        decide(old + "\nbo,total,-2,,No name");
        answer(grade(), "gave -1.", "plus 0");
        Run run = grade();
        assertThat(run.file("review.csv")).contains("gave -10.").doesNotContain("gave -1.");
        answer(run, "gave -10.", "-3");
        assertThat(grade().score("bo")).isEqualTo("27");
    }

    @Test
    void aReplacementIsAskedAboutAfterEachNewHandIn() {
        Fixtures.write(temp.resolve("out/replacements/bo/Peak.java"), Downloads.NEARLY);
        grade();
        handIn("bo", Downloads.RIGHT + "// second");
        answer(grade(), "an earlier submission", "plus 0");
        assertThat(grade().score("bo")).isEqualTo("31.2");
        handIn("bo", Downloads.RIGHT + "// third");
        assertThat(grade().file("review.csv")).contains("an earlier submission");
    }

    @Test
    void aScoreThatIsSetDoesNotOverruleADeductionWhoseRecordIsLost() throws IOException {
        decide("ann,total,-10,,Copied");
        String submission = grade().file("review.csv").replaceFirst("(?s).*,(x[0-9a-f]{12}),.*", "$1");
        Fixtures.write(
                temp.resolve("out/adjustments/b.csv"),
                "student,criterion,score,submission\nann,total,30," + submission);
        assertThat(grade().score("ann")).isEqualTo("20");
        Files.delete(temp.resolve("out/.gradekit/ledger.json"));
        assertThat(grade().score("ann")).isEqualTo("review");
    }

    @ParameterizedTest
    @ValueSource(strings = {"adjustments/a.csv", "replacements/bo/Peak.java"})
    void whatWasDecidedAfterARunIsNotTiedToWorkThatCameLater(String place) {
        grade();
        Fixtures.write(temp.resolve("out/" + place), place.endsWith("csv") ? ALL + "bo,total,5" : Downloads.NEARLY);
        handIn("bo", Downloads.RIGHT + "// new");
        assertThat(grade().score("bo")).isEqualTo("review");
        assertThat(grade().score("bo")).isEqualTo("review");
    }

    @Test
    void aFolderThatLostItsRecordsKeepsItsReportsAndAsksAgain() throws IOException {
        decide("bo,total,5");
        grade();
        FileUtils.deleteDirectory(temp.resolve("out/.gradekit").toFile());
        Files.delete(temp.resolve("out/index.html"));
        Files.delete(temp.resolve("out/grades.csv"));
        Fixtures.write(temp.resolve("out/students/bo/report.txt"), "edited by hand");
        Run run = grade();
        assertThat(run.score("bo")).isEqualTo("review");
        assertThat(run.out()).contains("the earlier reports were moved to");
        assertThat(Fixtures.contents(temp.resolve("out/.gradekit"))).containsValue("edited by hand");
    }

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
        assertThat(grade().file("review.csv").lines().filter(it -> it.startsWith("bo,")))
                .hasSizeGreaterThan(1)
                .map(it -> it.replaceAll("^bo,bo,[^,]*,|,students/.*", ""))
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

    private void answer(Run run, String words, String score) {
        List<String> lines = run.file("review.csv").lines().toList();
        String question =
                lines.stream().filter(it -> it.contains(words)).findFirst().orElseThrow();
        Fixtures.write(
                temp.resolve("out/adjustments/answer" + score + ".csv"),
                lines.get(0) + "\n" + question.replaceFirst("(report.html,\\d+,)", "$1" + score));
    }

    private void handIn(String id, String program) {
        Fixtures.write(temp.resolve("dl/L_" + id + "_attempt_2026-02-05-10-00-00_Peak.java"), program);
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

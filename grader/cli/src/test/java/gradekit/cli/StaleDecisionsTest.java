package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A decision that was made for other work goes back to review. */
class StaleDecisionsTest extends ClassOfThree {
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

    @ParameterizedTest
    @ValueSource(ints = {3, 200})
    void aListOfTheGradersFilesThatIsCutShortCountsAsLost(int bytes) {
        grade();
        Path journal = temp.resolve("out/.gradekit/written");
        Fixtures.write(journal, StringUtils.substring(Fixtures.read(journal), 0, -bytes));

        Run run = grade();

        assertThat(run.out()).contains("the earlier reports were moved to");
        assertThat(run.file("upload.csv")).contains("bo,32.00");
        assertThat(grade().out()).doesNotContain("were moved");
    }

    @Test
    void aChangedFileWithNoEndingIsOtherWorkAndItsOldFingerprintStillFits() {
        Path file = Fixtures.write(temp.resolve("dl/L_cy_attempt_2026-02-02-10-00-00_Peak"), Downloads.RIGHT);
        // The second release gave this hand-in that fingerprint.
        Fixtures.write(
                temp.resolve("out/adjustments/a.csv"), "student,criterion,score,submission\ncy,total,30,x6ff1732bb300");
        assertThat(grade().score("cy")).isEqualTo("30");

        Fixtures.write(file, Downloads.NEARLY);

        assertThat(grade().score("cy")).isEqualTo("review");
        assertThat(grade().score("cy")).isEqualTo("review");
    }

    @Test
    void aCommentOnOlderWorkIsAskedAboutAndHoldsNoScoreBack() {
        decide("bo,,,,Nice");
        grade();
        handIn("bo", Downloads.RIGHT + "// new");

        Run run = grade();

        assertThat(run.score("bo")).isEqualTo("32");
        answer(run, "gave a comment.", "plus 0");
        assertThat(grade().file("review.csv")).doesNotContain("gave a comment.");
    }

    private void answer(Run run, String words, String score) {
        List<String> lines = run.file("review.csv").lines().toList();
        String question =
                lines.stream().filter(row -> row.contains(words)).findFirst().orElseThrow();
        Fixtures.write(
                temp.resolve("out/adjustments/answer" + score + ".csv"),
                lines.get(0) + "\n" + question.replaceFirst("(report.html,\\d+,)", "$1" + score));
    }
}

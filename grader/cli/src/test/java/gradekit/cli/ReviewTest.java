package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.score.Points;
import java.math.BigDecimal;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Marks, dates and partners on the review page. */
class ReviewTest extends ClassUnderReview {

    @Test
    void itAnswersOnlyItsOwnPagesWithTheSecretAndSavesOnlyUnderAName() throws Exception {
        assertThat(page.send("/queue", null).statusCode()).isEqualTo(403);
        assertThat(page.send("student?id=ann", "do=POINTS&grader=AB&points:total=1", "Origin", "http://example.invalid")
                        .statusCode())
                .isEqualTo(403);
        assertThat(page.send("grades.csv", null).statusCode()).isEqualTo(404);
        assertThat(page.save("AB", "ann", "FIX", "file=../../x.java", "text=x")).contains("no such file");
        assertThat(page.save(" ", "ann", "POINTS", "points:total=1")).contains("Type your name");
        try (Socket socket = new Socket(page.address.getHost(), page.address.getPort())) {
            socket.getOutputStream()
                    .write(("GET " + page.address.getPath() + " HTTP/1.1\r\nHost: example.invalid\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("403");
        }
        assertThat(inOut("adjustments")).doesNotExist();
        assertThat(run.out()).contains(" review -o " + run.folder());
    }

    @Test
    void aShareIsAPartOfTheClassOrOfASection() throws Exception {
        assertThat(page.get("queue?part=2&of=3")).contains("<bdi>bo").doesNotContain("<bdi>ann", "<bdi>cy");
        assertThat(page.get("queue?section=A&show=PROBLEMS"))
                .contains("<bdi>bo")
                .doesNotContain("<bdi>ann", "<bdi>cy");
        assertThat(page.get("queue?section=B&show=EVERYONE&part=2&of=2"))
                .contains("<bdi>di")
                .doesNotContain("<bdi>bo", "<bdi>cy");
        assertThat(page.get("queue?part=3&of=2"))
                .contains("There is no part 3 of 2")
                .doesNotContain("<bdi>", "Nothing is left");
    }

    @Test
    void aConflictShowsBothEntriesAndWhatEachButtonDoes() throws Exception {
        Path theirs = Fixtures.write(
                inOut("adjustments/kim.csv"),
                "Week 3;Kim\nstudent;criterion;score;# note\nann;peak.style;4;x\nbo;peak.style;5;keep\n");

        String conflict = page.save("AB", "ann", "POINTS", "points:peak.style=6");
        assertThat(conflict)
                .contains("Style: 4 (adjustments/kim.csv)", "Style: 6", "Replace theirs with mine", "drop mine");
        String saved = page.save(
                "AB", "ann", "POINTS", "points:peak.style=6", ReviewProcess.field(conflict, "Yours", "agreed"));

        assertThat(saved).contains("Score: 46 / 50");
        assertThat(theirs)
                .content()
                .contains("Week 3;Kim", "bo;peak.style;5;keep")
                .doesNotContain("ann");
        reverse("AB", saved);
        assertThat(run.score("ann")).isEqualTo("44");
    }

    @Test
    void pointsAreNotTypedOverADeductionThatTheGraderHasNotSeen() throws Exception {
        comment("CD", "ann", 3, "Unclear", "2");

        assertThat(page.save("AB", "ann", "POINTS", "points:peak.style=7", "shown=none"))
                .contains("Unclear", "save mine too");
        assertThat(page.save("AB", "ann", "POINTS", "points:peak.style=7", "submission=older"))
                .contains("code has changed");
        assertThat(run.score("ann")).isEqualTo("48");
    }

    @Test
    void twoExtensionsAreSettledByKeepingOne() throws Exception {
        Fixtures.write(inOut("adjustments/a.csv"), "student,due\nann,2026-03-01\n");
        Fixtures.write(inOut("adjustments/b.csv"), "student,due\nann,2026-03-02\n");
        assertThat(page.get("queue")).contains("disagree about extension for ann");
        String shown = page.get("student?id=ann");
        assertThat(shown)
                .contains("until 2026-03-01 23:59", "until 2026-03-02 23:59", "Keep this, and remove the other");

        page.save("AB", "ann", "KEEP", ReviewProcess.field(shown, "contradict", "row"));

        assertThat(run.report("ann")).contains("Extension until 2026-03-01").doesNotContain("03-02");
        assertThat(grade().exit()).isZero();
    }

    @Test
    void aTypedTotalSaysWhatItFreezesAndTheMarkingIsStillAskedFor() throws Exception {
        assertThat(page.save("AB", "ann", "POINTS", "points:total=30"))
                .contains("will not change it", "stays in the queue");
        assertThat(run.file("upload.csv")).contains("ann,30.00");
        assertThat(page.get("queue?find=ann")).contains("To mark: Style");

        assertThat(page.save("AB", "ann", "POINTS", "points:peak.style=7"))
                .contains("because the total is set by hand");
        assertThat(page.get("queue?find=ann")).contains("Nothing is left");
    }

    @Test
    void aScoreForANeededCriterionCountsForThoseThatNeedIt() throws Exception {
        String rubric = Fixtures.read(Kits.SMALL.rubric());
        Fixtures.write(
                temp.resolve("rubric.toml"),
                rubric.replace("\"peak.empty\"", "\"peak.empty\"\nneeds = ['peak.reuse']"));
        handIn("bo", Downloads.NEARLY);
        assertThat(grade().lost("bo")).containsExactlyInAnyOrder("peak.reuse", "peak.empty");

        page.save("AB", "bo", "POINTS", "points:peak.reuse=2");
        assertThat(run.score("bo")).isEqualTo("40");

        page.save(
                "AB", "ann", "COMMENT", "file=Peak.java", "line=3", "reason=Unclear", "off=1", "criterion=peak.reuse");
        assertThat(run.score("ann")).as("a deduction fails no criterion").isEqualTo("39");
        page.save("AB", "ann", "POINTS", "points:peak.reuse=0");
        assertThat(run.score("ann")).isEqualTo("34");
    }

    @Test
    void aLowerMarkNeverRaisesTheScore() throws Exception {
        Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\n");
        handIn("ann", Downloads.RIGHT.replace("return best;", "return best"));
        BigDecimal withTheSlip = new BigDecimal(grade().score("ann"));
        assertThat(run.result("ann").get("slips")).hasSize(1);

        List<BigDecimal> lost = new ArrayList<>();
        for (int points : List.of(15, 0, 14)) {
            page.save("AB", "ann", "POINTS", "points:peak.negative=" + points);
            lost.add(withTheSlip.subtract(new BigDecimal(run.score("ann"))));
        }

        assertThat(lost).extracting(Points::text).containsExactly("1", "16", "2");
    }

    @Test
    void aSuggestedEditEarnsNothingUntilItIsGrantedAndThenOnce() throws Exception {
        Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\n");
        // The edit leaves another fault, so the evidence for it is weak.
        handIn("ann", Downloads.RIGHT.replace("i == 0 || heights[i] >", "heights[i] <"));
        assertThat(grade().score("ann")).isEqualTo("4");
        assertThat(page.get("student?id=ann")).contains("Perhaps a slip", "Grant 16 points");

        assertThat(page.save("AB", "ann", "SUGGESTION", "exercise=peak", "reason=Only a slip"))
                .doesNotContain("Perhaps a slip");

        assertThat(page.save("CD", "ann", "SUGGESTION", "exercise=peak")).contains("no longer suggested");
        assertThat(run.report("ann")).contains("Score: 20 / 40", "Only a slip (AB)");
    }

    @Test
    void aMissingStudentCanGetZeroAndAMarkAReason() throws Exception {
        page.save("AB", "di", "POINTS", "points:total=0");
        assertThat(run.file("upload.csv")).contains("di,0.00");

        page.save("AB", "di", "CHANGE", firstRow("di"), "reason='-1' ends the game");

        assertThat(run.report("di")).contains("was set to 0 / 50: '-1' ends the game (AB)");
        assertThat(page.save("AB", "ann", "POINTS", "points:peak.reuse=3")).contains("Not saved", "out of range");
    }

    @Test
    void aTypedTotalMayIncludeABonus() throws Exception {
        Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(temp.resolve("rubric.toml")) + "bonus=true\n");

        assertThat(page.save("AB", "ann", "POINTS", "points:total=45")).contains("Score: 45 / 40");
        assertThat(page.save("AB", "ann", "POINTS", "points:total=51")).contains("out of range");
    }

    @Test
    void aPartnerIsAddedAndRemoved() throws Exception {
        page.save("AB", "ann", "POINTS", "points:peak.style=7");
        assertThat(page.save("AB", "ann", "PARTNER", "partner=nobody")).contains("no student \"nobody\"");

        String saved = page.save("AB", "ann", "PARTNER", "partner=DI", "reason=Lab pair");
        assertThat(run.file("upload.csv")).contains("ann,47.00", "di,47.00");

        page.save("AB", "ann", "REMOVE", ReviewProcess.field(saved, "di gets the grade of ann", "row"));
        assertThat(run.file("upload.csv")).contains("ann,47.00").doesNotContain("di");
    }

    @Test
    void aDateIsShownInTheCoursesZoneAndOneWithNoEffectSaysSo() throws Exception {
        assertThat(page.save("AB", "ann", "TIMES", "due=2026-03-01")).contains("the settings have no late rule");
        grade("--config", lateRule());

        assertThat(page.save("AB", "ann", "TIMES", "due=2026-03-02 12:00 +00:00"))
                .contains(
                        "It has no effect on the score",
                        "Extension: until 2026-03-02 13:00",
                        "Extension until 2026-03-02 13:00");
    }

    @Test
    void removeTakesTheRowThatWasChosenAlthoughAnotherHasTheSameCells() throws Exception {
        grade("--config", lateRule());
        page.save("AB", "ann", "POINTS", "points:peak.style=10");
        String saved = page.save("AB", "ann", "TIMES", "due=2026-02-06 10:00", "handed-in=2026-02-06 10:00");

        page.save("AB", "ann", "REMOVE", ReviewProcess.field(saved, "Handed in: 2026", "row"));

        assertThat(run.report("ann")).contains("Extension until").doesNotContain("Counted as handed in");
        assertThat(run.score("ann")).isEqualTo("50");
    }

    @Test
    void aBadFileIsNamedAndARepairedOneCountsAtOnce() throws Exception {
        Path file = Fixtures.write(inOut("adjustments/kim.csv"), "student,mood\nann,good");
        assertThat(page.get("queue")).contains("mood");
        Fixtures.write(file, "student,reason\nann,good");
        assertThat(page.get("queue")).doesNotContain("mood");
    }

    private Path lateRule() {
        return Fixtures.write(
                temp.resolve("s.toml"), "[late]\ndue='2026-02-03'\nzone='Europe/Berlin'\npercent-per-day=10");
    }
}

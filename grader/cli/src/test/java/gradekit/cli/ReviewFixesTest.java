package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Comments and fixes on the review page, and what becomes of them when the code changes. */
class ReviewFixesTest extends ClassUnderReview {

    @Test
    void aFixKeepsTheCommentsAtTheirLinesAndSoDoesItsRemoval() throws Exception {
        comment("AB", "bo", 3, "Unclear", "2");
        page.save("AB", "bo", "POINTS", "points:peak.reuse=1");
        page.save("AB", "bo", "TIMES", "due=2026-03-01");

        assertThat(fix("bo", "// fixed\n\n" + Downloads.MISNAMED)).doesNotContain("Still holds");
        assertThat(fix("bo", "// fixed\n\n" + Downloads.RIGHT)).containsOnlyOnce("Still holds");

        assertThat(run.report("bo")).contains("At Peak.java, line 5:", "^ Unclear", "Extension until");
        assertThat(run.file("review.csv")).containsOnlyOnce("has changed since").contains("gave 1.");
        String removed = page.save("AB", "bo", "REMOVE_FIX");
        assertThat(run.report("bo")).contains("At Peak.java, line 3:");
        reverse("AB", removed);
        assertThat(run.report("bo")).contains("At Peak.java, line 5:", "What staff changed");
    }

    @Test
    void aCommentWhoseLineAFixDeletesIsAskedAboutEvenWithoutADeduction() throws Exception {
        comment("AB", "ann", 2, "Say less", "");
        page.save("AB", "ann", "POINTS", "points:peak.style=9");

        String fixed = fix("ann", Downloads.RIGHT.replaceFirst(" */\\*\\*.*\n", ""));

        assertThat(fixed).contains("That line is gone", "Returns the greatest");
        assertThat(run.file("review.csv")).contains("gave a comment.");
        assertThat(run.score("ann")).isEqualTo("49");
        String row = ReviewProcess.field(fixed, "gave a comment", "row");
        assertThat(page.save("AB", "ann", "CONFIRM", row)).contains("Choose a line");
        page.save("AB", "ann", "CONFIRM", row, "file=Peak.java", "line=1");
        assertThat(run.report("ann")).contains("At Peak.java, line 1:", "^ Say less");
    }

    @Test
    void aDeductionSavedAgainReplacesItself() throws Exception {
        comment("AB", "ann", 3, "Unclear", "3");
        comment("AB", "ann", 3, "Unclear", "-1");

        assertThat(run.score("ann")).isEqualTo("49");
        assertThat(comment("AB", "ann", 3, "Unclear", "1")).contains("Nothing was changed");
        assertThat(comment("CD", "ann", 3, "Unclear", "2")).contains("Replace theirs with mine");
    }

    @Test
    void aCommentThatIsChangedForEveryoneIsStillAboutTheWorkThatItWasMadeFor() throws Exception {
        Fixtures.write(inOut("adjustments/kim.csv"), "student,criterion,score,reason\nann,peak.style,-2,Long\n");
        page.settle();
        handIn("ann", Downloads.NEARLY);
        page.get("student?id=ann");

        String comment = ReviewProcess.field(page.get("comments"), "<h1>", "comment");
        page.save("AB", "", "CHANGE_FOR_EVERYONE", comment, "reason=Too long", "off=1", "criterion=peak.style");

        assertThat(run.file("review.csv")).contains("has changed since", "gave -1.");
    }

    @Test
    void aFixReplacesTheFileThatItWasMadeInWhateverItsName() throws Exception {
        List<String> names = List.of("Sean's Peak.v2[1].java", "b/Peak.java", "Peak (1).java");
        Fixtures.write(temp.resolve("class/s0/" + names.get(0)), Downloads.MISNAMED);
        for (int i : List.of(1, 2)) {
            Fixtures.write(temp.resolve("class/s" + i + "/" + names.get(i)), Downloads.MISNAMED);
            handIn("s" + i, Downloads.NEARLY);
        }
        grade();

        for (int i = 0; i < names.size(); i++) {
            page.save("AB", "s" + i, "FIX", "file=" + names.get(i), "text=" + Downloads.RIGHT);
            assertThat(run.report("s" + i)).contains("40 / 50 so far", "What staff changed in " + names.get(i));
        }
    }

    @Test
    void aMissingFileCanBeWrittenAndAnUnchangedOneIsNoFix() throws Exception {
        assertThat(fix("bo", Downloads.MISNAMED.replace("\n", "\r\n"))).contains("The code is as it was");
        assertThat(inOut("replacements")).doesNotExist();
        assertThat(page.save("AB", "bo", "FIX", "file=Peak.java", "text=class X {}", "start=other"))
                .contains("changed while you edited");

        Fixtures.write(temp.resolve("class/di/Other.java"), "class Other {}");
        assertThat(page.get("student?id=di"))
                .containsSubsequence("<h2>Other.java", "<h2>Peak.java", "This file is missing");
        fix("di", Downloads.RIGHT);
        assertThat(run.report("di")).contains("40 / 50 so far");
    }

    @Test
    void aNewDownloadIsNoticedAndKeepingTheFixLeavesTheMarkingOpen() throws Exception {
        fix("bo", Downloads.RIGHT);
        handIn("bo", Downloads.NEARLY);

        assertThat(page.get("student?id=bo")).contains("They still count");
        assertThat(run.file("review.csv")).contains("made for an earlier submission");
        page.save("AB", "bo", "KEEP_FIX");
        assertThat(run.score("bo")).isEqualTo("review");
        page.save("AB", "bo", "POINTS", "points:peak.style=7");
        assertThat(run.file("upload.csv")).contains("bo,47.00");
    }

    @Test
    void removingAFixDeletesItsSourcesAloneAndNothingBehindALink() throws Exception {
        fix("bo", Downloads.RIGHT);
        Path note = Fixtures.write(inOut("replacements/bo/.mail"), "From Bo");
        Path elsewhere = Fixtures.write(temp.resolve("mail/Peak.java"), Downloads.RIGHT);
        Files.createSymbolicLink(inOut("replacements/cy"), temp.resolve("mail"));

        page.save("AB", "bo", "REMOVE_FIX");

        assertThat(inOut("replacements/bo/Peak.java")).doesNotExist();
        assertThat(note).exists();
        assertThat(page.save("AB", "cy", "REMOVE_FIX")).contains("behind a link");
        assertThat(elsewhere).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"replacements/ann/.Peak.java.draft", "adjustments/.AB.csv.draft"})
    void onAFullDiskAFixIsNotSavedAtAll(String draft) throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no device that is always full");
        comment("AB", "ann", 3, "Unclear", "2");
        String rows = run.file("adjustments/AB.csv");
        Files.createDirectories(inOut(draft).getParent());
        Files.createSymbolicLink(inOut(draft), Path.of("/dev/full"));

        assertThat(fix("ann", "// fixed\n" + Downloads.RIGHT)).contains("Not saved", "No space left", "Score: 48");

        assertThat(run.file("adjustments/AB.csv")).isEqualTo(rows);
        assertThat(inOut("replacements/ann/Peak.java")).doesNotExist();
        assertThat(page.get("history")).doesNotContain("the fix");
    }

    private String fix(String id, String text) throws Exception {
        return page.save("AB", id, "FIX", "file=Peak.java", "text=" + text);
    }
}

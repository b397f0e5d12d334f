package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.Keys;

/** Two graders, each in a browser of their own, mark one class. */
@Tag("slow")
class TwoBrowsersTest extends ClassUnderReview {
    private static Tab ab;
    private static Tab cd;

    @BeforeAll
    static void openTwoBrowsers() {
        ab = new Tab(Browser.open());
        cd = new Tab(Browser.open());
    }

    @AfterAll
    static void closeThem() {
        Stream.of(ab, cd).filter(Objects::nonNull).forEach(tab -> tab.browser().quit());
    }

    @Test
    void undoTakesBackOnlyOnesOwnLastChangeAndADoublePressCountsOnce() throws Exception {
        ab.open(page, "student?id=bo", "AB");
        cd.open(page, "student?id=ann", "Zo\u00eb; K");
        ab.press("aa");
        assertThat(ab.text("#score")).contains("0 / 50 so far");
        ab.type("x", "2026-03-01", Keys.ENTER);
        cd.type("p", "8", Keys.ENTER);

        ab.press("uu");

        page.settle();
        assertThat(run.report("bo")).contains("checked by staff").doesNotContain("Extension");
        assertThat(run.report("ann")).contains("Score: 48 / 50", "(Zo\u00eb; K)");
        assertThat(ab.text("#last")).contains("Redo the date for bo");
        ab.press("y");
        assertThat(ab.text("#decisions")).contains("until 2026-03-01");

        cd.find("[data-n='2']").click();
        cd.type("=Nice");
        cd.doubleClick("#comment .main");
        page.settle();
        assertThat(run.file("adjustments/Zo\u00eb_ K.csv")).containsOnlyOnce("'=Nice");
        assertThat(cd.text(".source")).contains(MARKUP);
        assertThat(cd.browser().findElements(By.tagName("img"))).isEmpty();
    }

    @Test
    void aLateHandInMovesNobodyToTheOtherPart() {
        ab.open(page, "queue?part=1&of=2", "AB");
        cd.open(page, "queue?part=2&of=2", "CD");
        assertThat(ab.queue()).containsOnly("ann", "cy");
        assertThat(cd.queue()).containsOnly("bo");

        handIn("abe", Downloads.RIGHT);
        grade();
        ab.press("q");
        cd.press("q");

        assertThat(ab.queue()).containsOnly("abe", "ann", "cy");
        assertThat(cd.queue()).containsOnly("bo");
    }

    @Test
    void aReusedDeductionIsEditedOnceForEveryoneAndAConflictKeepsWhatWasTyped() throws Exception {
        ab.open(page, "student?id=ann", "AB");
        ab.find("[data-n='4']").click();
        ab.type("Magic number", Keys.TAB, "3", Keys.ENTER);
        cd.open(page, "student?id=bo", "CD");
        cd.press("f");
        cd.find("[data-n='4']").click();
        cd.click("#used button");
        assertThat(cd.text("#score")).contains("Score: 47 / 50");

        cd.click(".comment button");
        cd.type("Name the 0", Keys.TAB, "1");
        cd.click("[value=CHANGE_FOR_EVERYONE]");

        page.settle();
        assertThat(run.file("upload.csv")).contains("ann,49.00", "bo,49.00");
        assertThat(run.report("ann")).contains("^ Name the 0 (AB) [-1]");

        ab.click("#any-points summary");
        ab.find("#points [name=reason]").sendKeys("A long thought");
        ab.find("#points [name='points:peak.style']").sendKeys("5", Keys.ENTER);
        assertThat(ab.text("#notice")).contains("Name the 0", "Style: 5");
        assertThat(ab.find("#points [name=reason]").getDomProperty("value")).isEqualTo("A long thought");
        ab.click("#conflict [name=agreed]");
        assertThat(ab.text("#score")).contains("Score: 45 / 50");
        assertThat(ab.find("#points [name=reason]").getDomProperty("value")).isEmpty();
    }

    @Test
    void commentsFindTheirLinesInANewHandIn() throws Exception {
        handIn(
                "ann",
                Downloads.RIGHT
                        .replace("        return", "\n        return")
                        .replace("public class", "\npublic class"));
        comment("AB", "ann", 10, "A brace like the others", "1");
        comment("AB", "ann", 11, "A blank line", "");
        comment("AB", "ann", 5, "Magic number", "2");
        Path old = temp.resolve("class/ann/Peak.java");
        Fixtures.write(temp.resolve("class/ann/v2/Peak-1.java"), "// a\n\n// b\n\n" + Fixtures.read(old));
        Files.delete(old);

        cd.open(page, "student?id=ann", "CD");
        assertThat(cd.text(".open")).contains("Was Peak.java, line 10", "Now v2/Peak-1.java, line 14");
        cd.press("a");
        ab.open(page, "student?id=ann", "AB");
        ab.click(".pick");
        ab.click("[data-n='8']");
        ab.press("a");
        cd.open(page, "student?id=ann", "CD");
        cd.press("a");

        page.settle();
        assertThat(run.score("ann")).isEqualTo("47");
        assertThat(run.report("ann"))
                .contains("line 14: A brace like", "line 15: A blank line", "line 8: Magic number");
    }

    @Test
    void theEditorKeepsUnsavedCodeAndItsKeys() throws Exception {
        ab.open(page, "student?id=bo", "AB");
        assertThat(ab.text(".source .cm-keyword")).isEqualTo("public");
        ab.type("x", "2026-03-01", Keys.ENTER);
        ab.type("e", Keys.TAB, "u // unsaved");

        ab.click("[data-n='2']");
        ab.type("Too long", Keys.ENTER);

        assertThat(ab.text("#decisions")).contains("Extension", "Too long");
        assertThat(ab.text(".CodeMirror")).contains("u // unsaved");
        ((JavascriptExecutor) ab.browser())
                .executeScript(
                        "document.querySelector('.CodeMirror').CodeMirror.setValue(arguments[0])", Downloads.RIGHT);
        ab.click("[value=FIX]");
        assertThat(ab.text("#score")).contains("40 / 50 so far");
        ab.press("?");
        assertThat(ab.text("#keys")).contains("undo your last change");
    }
}

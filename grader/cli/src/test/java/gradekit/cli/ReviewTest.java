package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.command.Main;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.workers.InProcessWorkers;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;

class ReviewTest {
    private static final String MARKUP = "</textarea></pre><img src=x onerror=alert(1)>";

    @TempDir
    Path temp;

    private Run run;

    @BeforeEach
    void gradeAClassWithAManualCriterion() {
        Fixtures.write(temp.resolve("class/ann/Peak.java"), Downloads.RIGHT + "// " + MARKUP);
        Fixtures.write(temp.resolve("class/bo/Peak.java"), Downloads.MISNAMED);
        Fixtures.write(temp.resolve("class/cy/Peak.java"), Downloads.MISNAMED + "// mine");
        Fixtures.write(temp.resolve("roster.csv"), "id,section\nann,A\nbo,A\ncy,B\n");
        Fixtures.write(
                temp.resolve("rubric.toml"),
                Fixtures.read(Kits.SMALL.rubric())
                        + "\n[[criteria]]\nid='peak.style'\ntitle='Style'\npoints=10\nmanual=true\n");
        run = grade();
    }

    @Test
    void aGraderSettlesMarksAndFixesAndItAllOutlivesTheServer() throws Exception {
        WebDriver browser = Browser.open();
        try {
            try (ReviewProcess server = serve()) {
                browser.get(server.address.toString());
                assertThat(browser.findElements(By.cssSelector("#queue a")))
                        .extracting(WebElement::getText)
                        .containsExactly("bo", "cy", "ann", "bo", "cy");
                WebElement name = browser.findElement(By.name("grader"));
                name.clear();
                Browser.untilNextPage(browser, () -> name.sendKeys("Zo\u00eb; K", Keys.ENTER));
                press(browser, "j");
                press(browser, "f");
                assertThat(text(browser, "#score")).contains("40 / 50 so far");

                browser.findElement(By.cssSelector("[data-n='2']")).click();
                Browser.untilNextPage(
                        browser,
                        () -> browser.switchTo()
                                .activeElement()
                                .sendKeys("=Unclear name", Keys.TAB, "1.5", Keys.ENTER));
                assertThat(text(browser, "#score")).contains("Score: 48.5 / 50");
                assertThat(browser.findElement(By.className("chosen")).getDomAttribute("data-n"))
                        .isEqualTo("2");

                press(browser, "j");
                browser.findElement(By.tagName("body")).sendKeys("e");
                WebElement editor = browser.switchTo().activeElement();
                editor.clear();
                editor.sendKeys(Downloads.RIGHT);
                Browser.untilNextPage(browser, editor::submit);
                press(browser, "a");
                press(browser, "u");
                assertThat(text(browser, "#score")).contains("40 / 50 so far");
                press(browser, "a");
            }
            try (ReviewProcess server = serve()) {
                browser.get(server.address.toString());
                press(browser, "j");
                assertThat(text(browser, ".source")).contains(MARKUP);
                assertThat(browser.findElements(By.tagName("img"))).isEmpty();
                browser.findElement(By.tagName("body")).sendKeys(Keys.DOWN, Keys.DOWN, Keys.DOWN);
                Browser.untilNextPage(browser, browser.findElement(By.cssSelector("#used button"))::click);
                press(browser, "q");
                assertThat(text(browser, "h1")).isEqualTo("Nothing is left to review here");
            }
        } finally {
            browser.quit();
        }
        assertThat(run.file("upload.csv").lines()).containsExactly("id,score", "ann,48.50", "bo,48.50", "cy,50.00");
        assertThat(run.report("ann")).contains("At Peak.java, line 3:", "^ =Unclear name (Zo\u00eb; K)");
        assertThat(run.report("cy")).contains("What staff changed in Peak.java");
        assertThat(Fixtures.contents(run.folder().resolve("adjustments")).values())
                .singleElement()
                .asString()
                .contains("'=Unclear name");
        assertThat(grade().out()).doesNotContain("Changed since");
    }

    @Test
    void itAnswersOnlyItsOwnPagesWithTheSecret() throws Exception {
        try (ReviewProcess server = serve();
                Socket socket = new Socket(server.address.getHost(), server.address.getPort())) {
            assertThat(server.send("/queue", null).statusCode()).isEqualTo(403);
            assertThat(server.send("points?id=ann", "points:total=1", "Origin", "http://example.invalid")
                            .statusCode())
                    .isEqualTo(403);
            assertThat(server.send("grades.csv", null).statusCode()).isEqualTo(404);
            assertThat(server.send("fix?id=ann", "file=../../x.java&text=x").body())
                    .contains("no such file");
            socket.getOutputStream()
                    .write(("GET " + server.address.getPath() + " HTTP/1.1\r\nHost: example.invalid\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("403");
        }
        assertThat(run.folder().resolve("adjustments")).doesNotExist();
    }

    @Test
    void aShareOfTheClassIsAPartOrASection() throws Exception {
        try (ReviewProcess server = serve()) {
            assertThat(server.send("queue?part=2&of=3", null).body())
                    .contains("<bdi>bo")
                    .doesNotContain("<bdi>ann", "<bdi>cy");
            assertThat(server.send("queue?section=A&show=PROBLEMS", null).body())
                    .contains("<bdi>bo")
                    .doesNotContain("<bdi>ann", "<bdi>cy");
        }
    }

    @Test
    void aConflictIsShownAndNothingIsLost() throws Exception {
        Path theirs = Fixtures.write(
                run.folder().resolve("adjustments/kim.csv"),
                "student;criterion;score;# note\nann;peak.style;4;x\nbo;peak.style;5;keep\n");
        try (ReviewProcess server = serve()) {
            assertThat(server.send("points?id=ann", "points:peak.style=6").body())
                    .contains("kim.csv, row 2 already gives 4", "Save mine anyway");
            assertThat(server.send("points?id=ann", "points:peak.reuse=1&version=old")
                            .body())
                    .contains("changed in another tab");
            assertThat(server.send("points?id=ann", "points:peak.reuse=3").body())
                    .contains("Not saved", "out of range");
            assertThat(server.send("points?id=ann", "points:peak.style=6&force=yes")
                            .body())
                    .contains("Score: 46 / 50");
            assertThat(theirs).content().contains("bo;peak.style;5;keep").doesNotContain("ann");
            assertThat(server.send("undo", "").body()).contains("Score: 44 / 50");

            // Two computers have each saved a row before their folders were in step.
            Fixtures.write(run.folder().resolve("adjustments/lee.csv"), "student,criterion,score\nann,peak.style,9\n");
            assertThat(server.send("queue", null).body()).contains("disagree about peak.style for ann");
            assertThat(run.file("upload.csv")).doesNotContain("ann");
        }
    }

    @Test
    void aFixKeepsTheCommentsAtTheirLinesAndSoDoesItsRemoval() throws Exception {
        String comment = "file=Peak.java&line=3&off=2&criterion=peak.style&reason=Unclear";
        try (ReviewProcess server = serve()) {
            server.send("comment?id=bo", comment);
            assertThat(server.send("comment?id=bo", comment).body()).contains("already takes points off here");
            server.send("points?id=bo", "points:peak.reuse=1");
            server.send("fix?id=bo", "file=Peak.java&text=" + URLEncoder.encode("// fixed\n" + Downloads.RIGHT, UTF_8));
            assertThat(run.report("bo")).contains("At Peak.java, line 4:", "^ Unclear");
            assertThat(run.undecided("bo")).doesNotContain("peak.style");
            assertThat(run.file("review.csv"))
                    .containsOnlyOnce("has changed since")
                    .contains("gave 1.");
            assertThat(server.send("queue", null).body()).contains("Undo the fix for bo");
            assertThat(server.send("student?id=bo", null).body()).containsOnlyOnce("Still holds <kbd>");
            server.send("restore?id=bo", "");
            assertThat(run.report("bo")).contains("At Peak.java, line 3:");
            server.send("undo", "");
            assertThat(run.report("bo")).contains("At Peak.java, line 4:");
        }
    }

    @Test
    void insistingSavesOnlyTheFieldsThatWereTyped() throws Exception {
        Fixtures.write(run.folder().resolve("adjustments/kim.csv"), "student,criterion,score\nann,peak.reuse,1\n");
        try (ReviewProcess server = serve()) {
            server.send(
                    "points?id=ann",
                    "version=old&force=yes&points:peak.reuse=2&was:peak.reuse=2&points:total=40&was:total=40"
                            + "&points:peak.style=10&was:peak.style=");
        }
        assertThat(run.score("ann")).isEqualTo("49");
        assertThat(run.report("ann")).containsPattern("was set to 10 / 10 \\(.+\\)\\.");
    }

    @Test
    void afterANewHandInEachDecisionIsConfirmedOnItsOwnAndFindsItsLine() throws Exception {
        try (ReviewProcess server = serve()) {
            server.send("points?id=ann", "points:peak.style=8");
            server.send("comment?id=ann", "file=Peak.java&line=3&off=2&criterion=peak.style&reason=Unclear");
            Fixtures.write(temp.resolve("class/ann/Peak.java"), "// new\n\n" + Downloads.RIGHT);
            confirmTheFirst(server);
            assertThat(run.score("ann")).isEqualTo("review");
            confirmTheFirst(server);
            assertThat(run.score("ann")).isEqualTo("46");
            assertThat(run.report("ann")).contains("At Peak.java, line 5:");

            Fixtures.write(temp.resolve("class/ann/Peak.java"), Downloads.RIGHT.replace("\n", " // new\n"));
            confirmTheFirst(server);
            assertThat(confirmTheFirst(server)).contains("is no longer in the code");
        }
    }

    @Test
    void aFixAsksOnlyAboutWhatItHasChanged() throws Exception {
        Fixtures.write(temp.resolve("class/ann/Peak.java"), "// one\n// two\n" + Downloads.RIGHT);
        try (ReviewProcess server = serve()) {
            server.send("points?id=ann", "points:peak.reuse=1");
            server.send("comment?id=ann", "file=Peak.java&line=1&off=2&criterion=peak.style&reason=Noise");
            server.send("fix?id=ann", "file=Peak.java&text=" + URLEncoder.encode("// two\n" + Downloads.RIGHT, UTF_8));
        }
        assertThat(run.file("review.csv")).containsOnlyOnce("has changed since").contains("gave -2.");
    }

    @Test
    void aFixReplacesTheFileThatItWasMadeInWhateverItsName() throws Exception {
        List<String> names = List.of("Sean's Peak.v2[1].java", "b/Peak.java", "Peak (1).java");
        Fixtures.write(temp.resolve("class/s0/" + names.get(0)), Downloads.MISNAMED);
        for (int i : List.of(1, 2)) {
            Fixtures.write(temp.resolve("class/s" + i + "/" + names.get(i)), Downloads.MISNAMED);
            Fixtures.write(temp.resolve("class/s" + i + "/Peak.java"), Downloads.NEARLY);
        }
        Fixtures.write(temp.resolve("roster.csv"), "id\nann\nbo\ncy\ns0\ns1\ns2\n");
        grade();
        try (ReviewProcess server = serve()) {
            for (int i = 0; i < names.size(); i++) {
                server.send(
                        "fix?id=s" + i,
                        "file=" + URLEncoder.encode(names.get(i), UTF_8) + "&text="
                                + URLEncoder.encode(Downloads.RIGHT, UTF_8));
                assertThat(run.report("s" + i)).contains("40 / 50 so far", "What staff changed in " + names.get(i));
            }
        }
    }

    @Test
    void aRefusalShowsWhatWasWrittenAndARepairedFileCountsAtOnce() throws Exception {
        try (ReviewProcess server = serve()) {
            assertThat(server.send("comment?id=ann", "file=Peak.java&line=3&off=two&reason=Long+thought")
                            .body())
                    .contains("Not saved", "Long thought");
            Path file = Fixtures.write(run.folder().resolve("adjustments/kim.csv"), "student,mood\nann,good");
            assertThat(server.send("queue", null).body()).contains("mood");
            Fixtures.write(file, "student,reason\nann,good");
            assertThat(server.send("queue", null).body()).doesNotContain("mood");
        }
    }

    @Test
    void aNewDownloadIsNoticedAndAcceptingTheTotalLeavesTheMarkingOpen() throws Exception {
        try (ReviewProcess server = serve()) {
            server.send("fix?id=bo", "file=Peak.java&text=" + URLEncoder.encode(Downloads.RIGHT, UTF_8));
            Fixtures.write(temp.resolve("class/bo/Peak.java"), Downloads.NEARLY);
            server.send("student?id=bo", null);
            assertThat(run.file("review.csv")).contains("made for an earlier submission");
            server.send("points?id=bo", "points:total=40&accept=yes");
            assertThat(run.score("bo")).isEqualTo("review");
            server.send("points?id=bo", "points:peak.style=7");
            assertThat(run.file("upload.csv")).contains("bo,47.00");
        }
    }

    @Test
    void anExtensionIsStillTheStudentsAfterAFix() throws Exception {
        try (ReviewProcess server = serve()) {
            server.send("time?id=bo", "due=2026-03-01");
            server.send("fix?id=bo", "file=Peak.java&text=" + URLEncoder.encode(Downloads.RIGHT, UTF_8));
            assertThat(server.send("time?id=bo", "due=2026-03-02").body())
                    .contains("Extension until 2026-03-02")
                    .doesNotContain("Still holds", "disagree");
        }
    }

    @Test
    @Tag("slow")
    void aChangeDuringAnotherRunIsSavedAndFollowedUp() throws Exception {
        try (ReviewProcess server = serve()) {
            server.send("queue", null);
            try (OutputFolder otherRun = OutputFolder.claim(run.folder())) {
                assertThat(server.send("points?id=ann", "points:peak.style=7").body())
                        .contains("Score: 47 / 50", "Another run is writing into " + otherRun.root());
            }
            server.send("comment?id=bo", "file=Peak.java&line=1&reason=Good");
            assertThat(run.file("upload.csv")).contains("ann,47.00");
        }
    }

    private static String confirmTheFirst(ReviewProcess server) throws Exception {
        String key =
                StringUtils.substringBetween(server.send("student?id=ann", null).body(), "name=\"row\" value=\"", "\"");
        return server.send("confirm?id=ann", "row=" + key).body();
    }

    private ReviewProcess serve() throws IOException {
        return new ReviewProcess(new Main.Context(Kits.SMALL, InProcessWorkers::new), run.folder());
    }

    private Run grade() {
        return Run.of(
                temp.resolve("class"),
                "--only",
                "peak",
                "--gradebook",
                temp.resolve("roster.csv"),
                "--rubric",
                temp.resolve("rubric.toml"),
                "-o",
                temp.resolve("out"));
    }

    private static void press(WebDriver browser, String key) {
        Browser.untilNextPage(
                browser, () -> browser.findElement(By.tagName("body")).sendKeys(key));
    }

    private static String text(WebDriver browser, String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }
}

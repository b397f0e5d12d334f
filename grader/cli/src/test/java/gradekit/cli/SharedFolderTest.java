package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Settings;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.intake.Intake;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.InProcessWorkers;
import gradekit.harness.rubric.Rubric;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A review page beside other graders, spreadsheets and runs, in one folder. */
class SharedFolderTest extends ClassUnderReview {

    @Test
    void anOpenPageDoesNotUndoARegradeWithACorrectedSuite() throws Exception {
        handIn("ann", Downloads.NEARLY);
        page.save("AB", "ann", "POINTS", "points:peak.style=10");
        assertThat(run.file("upload.csv")).contains("ann,49.00");
        Path corrected = temp.resolve("corrected");
        FileUtils.copyDirectory(Kits.SMALL.home().toFile(), corrected.toFile());
        Path test = corrected.resolve(Assignment.TESTS).resolve("suite/hidden/PeakTest.java");
        Fixtures.write(
                test,
                Fixtures.read(test).replaceFirst("(?s)(\"peak.reuse\".*?\\(\\) \\{)", "$1 if (true) { return; }"));

        gradeWith(Kits.built(corrected));
        assertThat(run.file("upload.csv")).contains("ann,50.00");

        assertThat(page.save("AB", "di", "POINTS", "points:total=0")).contains("Saved the points", "with newer tests");
        page.close();
        // A colleague's copy of the kit may be the old one too.
        page = ReviewProcess.on(Kits.SMALL, run.folder());
        assertThat(page.get("status")).contains("with newer tests");
        assertThat(run.file("upload.csv")).contains("ann,50.00").doesNotContain("di");
    }

    @Test
    void scoresThatChangeWithoutASaveAreListed() throws Exception {
        page.save("AB", "ann", "POINTS", "points:peak.style=7");
        Fixtures.write(
                temp.resolve("rubric.toml"),
                Fixtures.read(temp.resolve("rubric.toml")).replace("points = 2\n", "points = 4\n"));

        page.save("AB", "di", "POINTS", "points:total=0");

        assertThat(page.get("status")).contains("ann: 47 -> 49 (the rubric").doesNotContain("di:", "review -> 47");
        assertThat(page.printed()).contains("Changed: ann: 47 -> 49");
    }

    @Test
    void aRowThatASpreadsheetErasedIsNamedUntilItIsPutBackOrLeftOut() throws Exception {
        page.save("AB", "ann", "POINTS", "points:peak.style=7");
        // A spreadsheet spells the cells in its own way, and that changes no decision.
        String openInASpreadsheet =
                run.file("adjustments/AB.csv").replace(",", ";").replace(";7;", ";7,0;");
        page.save("AB", "ann", "POINTS", "points:peak.reuse=1");
        comment("AB", "ann", 3, "Unclear", "2");

        Fixtures.write(inOut("adjustments/AB.csv"), openInASpreadsheet);

        assertThat(grade().out())
                .contains("is no longer in adjustments/AB.csv: Starts afresh: 1 (AB)", "Unclear")
                .doesNotContain("Style: 7");
        assertThat(run.file("review.csv")).contains("Starts afresh: 1", "Unclear");
        String rest = page.save(
                "CD", "ann", "PUT_BACK", ReviewProcess.field(page.get("student?id=ann"), "id=\"lost-", "row"));
        page.save("CD", "ann", "DISMISS", ReviewProcess.field(rest, "id=\"lost-", "row"));
        assertThat(grade().out()).doesNotContain("no longer");
        assertThat(run.score("ann")).isEqualTo("46");
    }

    @Test
    void undoRefusesWhatHasChangedSinceAndOutlivesTheServer() throws Exception {
        String marked = page.save("AB", "ann", "POINTS", "points:peak.style=7");
        String removed = page.save("CD", "ann", "REMOVE", firstRow("ann"));
        assertThat(reverse("AB", marked)).contains("has been changed since: Style: 7 (AB)");

        String again = page.save("AB", "ann", "POINTS", "points:peak.style=9");
        assertThat(reverse("CD", removed)).contains("has been changed since: Style: 9 (AB)");

        page.close();
        page = ReviewProcess.on(Kits.SMALL, run.folder());
        assertThat(reverse("AB", again)).contains("Undid the points for ann");
        assertThat(reverse("AB", again)).contains("taken back already");
        reverse("CD", removed);
        assertThat(run.score("ann")).isEqualTo("47");
    }

    @Test
    void aSaveSeesWorkThatHasArrivedSinceItsPageWasMade() throws Exception {
        String seen = StringUtils.substringBetween(page.get("student?id=ann"), "data-submission=\"", "\"");
        handIn("ann", Downloads.NEARLY);
        assertThat(page.save("AB", "ann", "POINTS", "points:peak.style=7", "submission=" + seen))
                .contains("has changed since you loaded the page");

        handIn("di", Downloads.RIGHT);
        assertThat(page.save("AB", "di", "POINTS", "points:peak.style=7")).contains("Score: 47 / 50");
    }

    @Test
    void aFormThatIsSentTwiceCountsOnce() throws Exception {
        page.save("AB", "ann", "POINTS", "reason=Good work", "after=0");

        assertThat(page.save("AB", "ann", "POINTS", "reason=Good work", "after=0"))
                .contains("saved already");
        assertThat(run.report("ann")).containsOnlyOnce("Good work");
    }

    @Test
    void aMarkThatIsSavedDuringARunIsInThatRunsUpload() throws Exception {
        Settings settings =
                Settings.read(Fixtures.write(temp.resolve("s.toml"), "exercises=['peak']\ngradebook='roster.csv'"));
        Request request = new Request(
                temp.resolve("class"),
                Intake.Shape.GUESS,
                run.folder(),
                settings,
                Request.Scope.EVERYONE,
                null,
                Set.of(),
                List.of());
        page.close();

        new Pipeline(Kits.SMALL, new InProcessWorkers(Kits.SMALL))
                .run(Rubric.read(temp.resolve("rubric.toml")), request, new Pipeline.Listener() {
                    @Override
                    public void graded(Summary summary, StudentReport report) {
                        Fixtures.write(inOut("adjustments/a.csv"), "student,criterion,score\nann,peak.style,7");
                    }
                });

        assertThat(run.file("upload.csv")).contains("ann,47.00");
        assertThat(run.score("ann")).isEqualTo("47");
    }

    @Test
    @Tag("slow")
    void thePageStartsWithoutItsDisplayAndWritesTheLastSaveBeforeItStops() throws Exception {
        page.close();
        ProcessBuilder command = Run.process(Kits.SMALL, "review", "-o", run.folder());
        command.environment()
                .putAll(Map.of("DISPLAY", "none", "TERM", "xterm", "JAVA_TOOL_OPTIONS", "-Dgradekit.terminal=true"));
        Process server = command.start();
        try {
            String address = server.inputReader()
                    .lines()
                    .filter(line -> line.contains("http://"))
                    .findFirst()
                    .orElseThrow();
            assertThat(page.send(
                                    address.strip().replace("/queue", "/student?id=ann"),
                                    "do=POINTS&grader=AB&points:peak.style=7")
                            .body())
                    .contains("Score: 47 / 50");
        } finally {
            server.toHandle().destroy();
        }

        assertThat(server.waitFor()).as("the exit code after the signal").isEqualTo(143);
        assertThat(run.file("upload.csv")).contains("ann,47.00");
    }

    @Test
    void aChangeDuringAnotherRunIsSavedAndFollowedUp() throws Exception {
        try (OutputFolder otherRun = OutputFolder.claim(run.folder())) {
            assertThat(page.save("AB", "ann", "POINTS", "points:peak.style=7")).contains("Score: 47 / 50");
            assertThat(page.get("status")).contains("Another run is writing into " + otherRun.root());
        }
        page.settle();
        assertThat(run.file("upload.csv")).contains("ann,47.00");
    }
}

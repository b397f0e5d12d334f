package gradekit.cli;

import gradekit.cli.grading.Assignment;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A graded class of three invented students with a manual criterion, and its open review page. Di has sent nothing. */
abstract class ClassUnderReview {
    static final String MARKUP = "</textarea></pre><img src=x onerror=alert(1)>";
    static final String STYLE = "\n[[criteria]]\nid='peak.style'\ntitle='Style'\npoints=10\nmanual=true\n";

    @TempDir
    Path temp;

    Run run;
    ReviewProcess page;

    @BeforeEach
    void gradeAndOpenThePage() throws Exception {
        handIn("ann", Downloads.RIGHT + "// " + MARKUP);
        handIn("bo", Downloads.MISNAMED);
        handIn("cy", Downloads.MISNAMED + "// mine");
        Fixtures.write(temp.resolve("roster.csv"), "id,section\nann,A\nbo,A\ncy,B\ndi,B\n");
        Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()) + STYLE);
        run = grade();
        page = ReviewProcess.on(Kits.SMALL, run.folder());
    }

    @AfterEach
    void closeThePage() throws InterruptedException {
        page.close();
    }

    void handIn(String id, String program) {
        Fixtures.write(temp.resolve("class/" + id + "/Peak.java"), program);
    }

    Path inOut(String path) {
        return temp.resolve("out").resolve(path);
    }

    String comment(String grader, String id, int line, String reason, String off) throws Exception {
        return page.save(
                grader,
                id,
                "COMMENT",
                "file=Peak.java",
                "line=" + line,
                "reason=" + reason,
                "off=" + off,
                "criterion=peak.style");
    }

    /** Presses the Undo or Redo at the top of a page. */
    String reverse(String grader, String shown) throws Exception {
        return page.save(grader, "", "REVERSE", ReviewProcess.field(shown, "id=\"last\"", "change"));
    }

    /** Returns the field that names the first decision in a student's list. */
    String firstRow(String id) throws Exception {
        return ReviewProcess.field(page.get("student?id=" + id), "id=\"decisions\"", "row");
    }

    Run grade(Object... more) {
        return gradeWith(Kits.SMALL, more);
    }

    Run gradeWith(Assignment assignment, Object... more) {
        Stream<Object> usual = Stream.of(
                temp.resolve("class"),
                "--only",
                "peak",
                "--gradebook",
                temp.resolve("roster.csv"),
                "--rubric",
                temp.resolve("rubric.toml"),
                "-o",
                temp.resolve("out"));
        return Run.inProcess(assignment, Stream.concat(usual, Stream.of(more)).toArray());
    }
}

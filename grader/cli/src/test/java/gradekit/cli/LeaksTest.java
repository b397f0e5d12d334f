package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.GitHubOutput;
import gradekit.cli.report.GradescopeResults;
import gradekit.cli.report.JUnitXml;
import gradekit.cli.report.Pages;
import gradekit.cli.report.StudentReport;
import gradekit.cli.report.TextReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import gradekit.cli.workers.InProcessWorkers;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every file that a student can see, at every level of feedback, on an assignment of plain tests. */
class LeaksTest {
    private static final String SECRET = "73191";
    private static final String SOLUTION = """
            public class Tally {
                private int total;
                public void add(int mark) {
                    total += mark;
                }
                public int total() { return total; }
                public int twice() { return 2 * total; }
            }
            """;

    @TempDir
    static Path hw;

    @BeforeAll
    static void writeTheAssignment() {
        Fixtures.write(hw.resolve("solution/src/main/java/Tally.java"), SOLUTION);
        Fixtures.write(hw.resolve("tests/src/test/java/Tests.java"), """
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                class ExampleTest { @Test void example() { Tally t = new Tally(); t.add(5); assertEquals(5, t.total()); } }
                class HiddenTest {
                    Tally t = new Tally();
                    @BeforeEach void add() { t.add(73191); }
                    @Test @DisplayName("Adds 73191") void total() { assertEquals(73191, t.total(), "after 73191"); }
                    @Test void twice73191() { assertEquals(2 * 73191, t.twice()); }
                    @Test void more() { t.add(1); assertEquals(73192, t.total()); }
                    @Test void less() { t.add(-1); assertEquals(73190, t.total()); }
                    @Test void zero() { t.add(0); assertEquals(73191, t.total()); }
                }
                """);
        Fixtures.write(hw.resolve("tests/rubric.toml"), """
                [slips]
                [[exercises]]
                id = "tally"
                class = "Tally"
                [[criteria]]
                id = "tally.example"
                title = "The example"
                points = 0
                tests = ["ExampleTest"]
                visible = true
                [[criteria]]
                id = "tally.hidden"
                title = "Adds up"
                points = 10
                tests = ["HiddenTest"]
                """);
        Map.of(
                        "slips", SOLUTION.replace("+= mark", "-= mark").replace("twice", "twcie"),
                        "throws",
                                SOLUTION.replace(
                                        "total += mark;",
                                        "System.out.print(mark); throw new IllegalStateException(\"\" + mark);"),
                        "exits", SOLUTION.replace("total += mark;", "if (mark > 9) System.exit(mark); total = mark;"),
                        "wrong", SOLUTION.replace("total += mark;", "total = mark * mark % 7 + 100;"),
                        "opens",
                                SOLUTION.replace(
                                        "total += mark;", "if (mark > 9) new java.io.File(\"\" + mark); total = mark;"))
                .forEach((id, code) -> Fixtures.write(hw.resolve("class/" + id + "/Tally.java"), code));
        Fixtures.write(hw.resolve("class/absent/Tally.java"), "class PracticeTest { org.junit.Test test; }");
    }

    @ParameterizedTest
    @EnumSource(Feedback.class)
    void noFormatTellsAHiddenInputUnlessTheLevelIsFull(Feedback level) throws IOException {
        Assignment assignment = Kits.built(hw);
        Rubric rubric = Rubric.read(assignment.rubric());
        Workers workers = new InProcessWorkers(assignment);
        Map<String, String> formats = new TreeMap<>();
        for (Grade grade : grades(rubric, assignment, workers).values()) {
            StudentReport report = StudentReport.of("", grade, level);
            GitHubOutput github = new GitHubOutput();
            github.add(report, file -> file);
            JUnitXml junit = new JUnitXml();
            junit.add(report);
            formats.merge("text", TextReport.render(report), String::concat);
            formats.merge("html", Pages.report(report), String::concat);
            formats.merge("junit", junit.text(), String::concat);
            formats.merge("github", github.annotations() + github.summary(TextReport::render), String::concat);
            formats.merge("gradescope", GradescopeResults.render(report), String::concat);

            JsonNode gradescope = new ObjectMapper().readTree(GradescopeResults.render(report));
            String atOnce = gradescope.get("output")
                    + gradescope
                            .get("tests")
                            .valueStream()
                            .filter(test -> test.get("visibility").asText().equals("visible"))
                            .toList()
                            .toString();
            assertThat(atOnce).doesNotContain(SECRET, "2 slips", "+= mark");
        }
        Run run = Run.of("-a", hw, hw.resolve("class"), "--feedback", level, "-o", hw.resolve("out"));
        formats.put(
                "files",
                String.join("", Fixtures.contents(hw.resolve("out/students")).values()));

        formats.forEach(
                (format, text) -> assertThat(text.contains(SECRET)).as(format).isEqualTo(level == Feedback.FULL));
        assertThat(run.result("slips").get("slips")).hasSize(2);
        if (level != Feedback.FULL) {
            assertThat(run.file("staff/wrong/report.html")).contains(SECRET);
        }
    }

    @Test
    void hintsTellTheKindOfFailureTheLineAndAMissingFile() {
        Run run = Run.of("-a", hw, hw.resolve("class"), "--feedback", "hints", "-o", hw.resolve("out"));

        assertThat(run.report("exits"))
                .contains("ended the whole program with System.exit", "Tally.java, line 4")
                .doesNotContain("exception");
        assertThat(run.report("opens")).contains("used new java.io.File(String), which is not allowed");
        assertThat(run.report("absent")).contains("Did you leave out Tally.java?");
        assertThat(run.report("wrong"))
                .as("the example, in full")
                .contains("tally.total() returned 104, but it should return 5");
        assertThat(run.report("throws")).contains("threw IllegalStateException (5)");
    }

    private static Map<String, Grade> grades;

    private static Map<String, Grade> grades(Rubric rubric, Assignment assignment, Workers workers) throws IOException {
        if (grades == null) {
            Grader grader =
                    new Grader(rubric, rubric, CountedChecks.find(assignment, workers, 1, rubric, rubric), true, false);
            grades = new TreeMap<>();
            for (Path folder : OutputPaths.entries(hw.resolve("class"))) {
                Submission submission = Submission.of(folder);
                grades.put(folder.toString(), grader.grade(workers.first(), submission.student(), submission.read()));
            }
        }
        return grades;
    }
}

package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.PackedSuite;
import gradekit.cli.score.Feedback;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;

/** Gradescope's autograder zip: the grader with the whole suite. It needs no Maven, and holds the solution only for own-tests. */
public final class GradescopeAutograder {

    private static final String ASSIGNMENT = "assignment/";

    private GradescopeAutograder() {}

    public static Map<String, byte[]> files(
            Assignment assignment, Rubric rubric, CountedChecks checks, Feedback feedback) throws IOException {
        PackedFiles bundle = new PackedFiles();
        bundle.grader("lib/", assignment, jar -> true);
        bundle.pmd("lib/", assignment, rubric.criteria());
        bundle.files()
                .put("grade.sh", Files.readAllBytes(Assignment.locate().home().resolve("grade.sh")));
        bundle.addAssignment(
                ASSIGNMENT,
                assignment,
                rubric,
                assignment.suite(),
                new PackedSuite(
                        checks.skipped(),
                        checks.byExercise(Job.Supplies::calibration),
                        checks.byExercise(Job.Supplies::signatures),
                        checks.byExercise(Job.Supplies::rubricChecks)));
        bundle.jars(ASSIGNMENT, assignment, Assignment.TEST_LIBRARIES);
        bundle.folder(
                ASSIGNMENT + Assignment.HIDDEN_DATA + "/",
                assignment.home().resolve(Assignment.HIDDEN_DATA),
                path -> true);
        bundle.files().put(ASSIGNMENT + Assignment.RUBRIC, Files.readAllBytes(assignment.rubric()));
        Map<String, String> values = Map.of(
                "ONLY", rubric.exercises().stream().map(Exercise::id).collect(joining(",")),
                "FEEDBACK", feedback.name().toLowerCase(Locale.ROOT),
                "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
        bundle.template("setup.sh", "gradescope/setup.sh", values);
        bundle.template("run_autograder", "gradescope/run_autograder", values);
        return bundle.files();
    }
}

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
import java.util.Locale;
import java.util.Map;

/** Packs the grader and the whole suite for Gradescope. The solution goes along only if students' own tests are graded. */
public final class GradescopeAutograder {

    private static final String ASSIGNMENT = "assignment/";

    private GradescopeAutograder() {}

    public static Map<String, byte[]> files(
            Assignment assignment, Rubric rubric, CountedChecks checks, Feedback feedback) throws IOException {
        PackedFiles packed = new PackedFiles(assignment);
        packed.addGrader("lib/", rubric, jar -> true);
        packed.addFile("grade.sh", Assignment.locate().home().resolve("grade.sh"));
        PackedSuite suite = new PackedSuite(
                checks.skipped(),
                checks.byExercise(Job.Supplies::calibration),
                checks.byExercise(Job.Supplies::signatures),
                checks.byExercise(Job.Supplies::rubricChecks));
        packed.addAssignment(ASSIGNMENT, rubric, assignment.suite(), suite);
        packed.addJars(ASSIGNMENT, Assignment.TEST_LIBRARIES);
        packed.addFolder(ASSIGNMENT + Assignment.HIDDEN_DATA, Assignment.HIDDEN_DATA, path -> true);
        packed.addFile(ASSIGNMENT + Assignment.RUBRIC, assignment.rubric());
        Map<String, String> values = Map.of(
                "ONLY", rubric.exercises().stream().map(Exercise::id).collect(joining(",")),
                "FEEDBACK", feedback.name().toLowerCase(Locale.ROOT),
                "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
        packed.addTemplate("setup.sh", "gradescope/setup.sh", values);
        packed.addTemplate("run_autograder", "gradescope/run_autograder", values);
        return packed.files();
    }
}

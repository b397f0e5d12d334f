package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Kit;
import gradekit.cli.grading.Packed;
import gradekit.cli.score.Feedback;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;

/** Gradescope's autograder zip: the grader with the whole suite. It needs no Maven, and holds the solution only for own-tests. */
public final class Autograder {

    private static final String ASSIGNMENT = "assignment/";

    private Autograder() {}

    public static Map<String, byte[]> files(Kit kit, Rubric rubric, CountedChecks checks, Feedback feedback)
            throws IOException {
        Bundle bundle = new Bundle();
        bundle.grader("lib/", kit, jar -> true);
        bundle.pmd("lib/", kit, rubric.criteria());
        bundle.files().put("grade.sh", Files.readAllBytes(Kit.locate().home().resolve("grade.sh")));
        bundle.assignment(
                ASSIGNMENT,
                kit,
                rubric,
                kit.suite(),
                new Packed(
                        checks.skipped(),
                        checks.byExercise(Job.Supplies::calibration),
                        checks.byExercise(Job.Supplies::signatures),
                        checks.byExercise(Job.Supplies::rubricChecks)));
        bundle.jars(ASSIGNMENT, kit, Kit.TEST_LIBRARIES);
        bundle.folder(ASSIGNMENT + Kit.HIDDEN_DATA + "/", kit.home().resolve(Kit.HIDDEN_DATA), path -> true);
        bundle.files().put(ASSIGNMENT + Kit.RUBRIC, Files.readAllBytes(kit.rubric()));
        Map<String, String> values = Map.of(
                "ONLY", rubric.exercises().stream().map(Exercise::id).collect(joining(",")),
                "FEEDBACK", feedback.name().toLowerCase(Locale.ROOT),
                "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
        bundle.template("setup.sh", "gradescope/setup.sh", values);
        bundle.template("run_autograder", "gradescope/run_autograder", values);
        return bundle.files();
    }
}

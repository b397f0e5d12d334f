package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Kit;
import gradekit.cli.score.Feedback;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Gradescope's autograder zip: the grader with the whole suite. It holds no solution, and needs no Maven. */
public final class Autograder {

    private Autograder() {}

    public static Map<String, byte[]> files(
            Kit kit, Path rubricFile, Rubric rubric, CountedChecks checks, Feedback feedback) throws IOException {
        Bundle bundle = new Bundle();
        bundle.folder("lib/", kit.lib(), path -> path.matches("[^/]*\\.jar"));
        bundle.files().put("grade.sh", Files.readAllBytes(kit.home().resolve("grade.sh")));
        bundle.supplies("", kit, rubric);
        bundle.text(Kit.SKIPPED, String.join("\n", checks.skipped()));
        bundle.files().put("tests/rubric.toml", Files.readAllBytes(rubricFile));
        Map<String, String> values = Map.of(
                "ONLY", rubric.exercises().stream().map(Exercise::id).collect(joining(",")),
                "FEEDBACK", feedback.name().toLowerCase(Locale.ROOT),
                "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
        bundle.template("setup.sh", "gradescope/setup.sh", values);
        bundle.template("run_autograder", "gradescope/run_autograder", values);
        return bundle.files();
    }
}

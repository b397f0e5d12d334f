package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.Settings;
import gradekit.cli.score.Feedback;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What is graded, and how much students are told. An option that is given wins over the settings. */
final class ScopeOptions {

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Grade only this exercise.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--feedback",
            paramLabel = "LEVEL",
            description = "What students are told: full (default), hints or score.")
    private @Nullable Feedback feedback;

    List<String> exercises() {
        return exercises(Settings.DEFAULT);
    }

    List<String> exercises(Settings settings) {
        return only.isEmpty() ? settings.exercises() : only;
    }

    Feedback feedback() {
        return feedback(Settings.DEFAULT);
    }

    Feedback feedback(Settings settings) {
        return requireNonNullElse(feedback, settings.feedback());
    }
}

package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.Settings;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that a config file can also hold. */
final class GradebookOptions {

    @Option(names = "--config", paramLabel = "FILE", description = "Read this assignment's settings and late rule.")
    private @Nullable Path config;

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Fill in this LMS export or roster, as a new file.")
    private @Nullable Path gradebook;

    @Option(names = "--column", paramLabel = "TITLE", description = "The gradebook's column, if it has several.")
    private @Nullable String column;

    @Option(names = "--out-of", paramLabel = "POINTS", description = "That column's maximum, if the export lacks it.")
    private @Nullable BigDecimal outOf;

    @Option(names = "--zero-missing", description = "Upload a zero for students who sent nothing.")
    private boolean zeroMissing;

    Settings settings() {
        Settings file = config == null ? Settings.DEFAULT : Settings.read(config);
        return new Settings(
                scope.exercises(file),
                scope.feedback(file),
                gradebook != null ? gradebook.toString() : file.gradebook(),
                requireNonNullElse(column, file.column()),
                outOf != null ? outOf : file.outOf(),
                zeroMissing || file.zeroMissing(),
                file.match(),
                file.late(),
                file.encoding(),
                file.assignment());
    }
}

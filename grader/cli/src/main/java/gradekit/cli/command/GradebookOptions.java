package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.Settings;
import gradekit.cli.score.Feedback;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name the gradebook, and the column in it. */
final class GradebookOptions {
    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "The class's LMS export or roster. Grading fills in a copy.")
    private @Nullable Path gradebook;

    @Option(names = "--column", paramLabel = "TITLE", description = "The gradebook's column, if it has several.")
    private @Nullable String column;

    @Option(names = "--out-of", paramLabel = "POINTS", description = "That column's maximum, if the export lacks it.")
    private @Nullable BigDecimal outOf;

    /** Returns the settings of a file, in which these options and the given ones replace what the file says. */
    Settings override(Settings file, List<String> only, @Nullable Feedback feedback, boolean zeroMissing) {
        return new Settings(
                only.isEmpty() ? file.exercises() : only,
                requireNonNullElse(feedback, file.feedback()),
                Objects.toString(gradebook, file.gradebook()),
                requireNonNullElse(column, file.column()),
                ObjectUtils.getIfNull(outOf, file::outOf),
                zeroMissing || file.zeroMissing(),
                file.match(),
                file.late(),
                file.encoding(),
                file.assignment());
    }
}

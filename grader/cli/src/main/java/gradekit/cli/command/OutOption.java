package gradekit.cli.command;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option of every command that writes files. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OutOption {

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: reports, in the assignment's folder if you give -a).")
    private @Nullable Path dir;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    Path dir() {
        GradeCommand root = GradeCommand.rootOf(spec);
        return dir != null ? dir : root.assignmentFolder().orElse(Path.of("")).resolve("reports");
    }
}

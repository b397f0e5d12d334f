package gradekit.cli.command;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that writes files. */
final class OutOption {

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: reports).")
    private Path dir = Path.of("reports");

    Path dir() {
        return dir;
    }
}

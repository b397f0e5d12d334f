package gradekit.cli.command;

import gradekit.cli.bundle.Autograder;
import gradekit.cli.input.BadInput;
import gradekit.cli.report.Feedback;
import gradekit.cli.result.Points;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.store.Zips;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the autograder for a platform. */
@Command(name = "export", description = "Write the autograder zip: export gradescope.")
final class ExportCommand extends Subcommand {

    private static final String FILE = "gradescope.zip";

    @Parameters(paramLabel = "PLATFORM", description = "gradescope")
    private String platform = "";

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: reports).")
    private Path out = Path.of("reports");

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Grade only this exercise.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--feedback",
            paramLabel = "LEVEL",
            description = "What students are told: full (default), hints or score.")
    private Feedback feedback = Feedback.FULL;

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException {
        if (!platform.equalsIgnoreCase("gradescope")) {
            throw new BadInput("There is no export for \"" + platform + "\". Use: ./grade.sh export gradescope");
        }
        rubric.requireMatch(pool.checks());
        Rubric inUse = rubric.only(only);
        try (OutputFolder folder = OutputFolder.claim(out)) {
            folder.write(
                    FILE, Zips.of(Autograder.files(kit.home(), kit.lib(), workers.rubricFile(kit), inUse, feedback)));
        }
        screen.say("Upload " + out.resolve(FILE) + " as the autograder, worth " + Points.text(inUse.max())
                + " points. It holds the hidden suite: keep it private.");
        return Exit.OK;
    }
}

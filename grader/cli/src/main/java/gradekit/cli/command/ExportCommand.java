package gradekit.cli.command;

import gradekit.cli.bundle.Autograder;
import gradekit.cli.input.BadInput;
import gradekit.cli.result.Points;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.store.Zips;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes the autograder for a platform. */
@Command(name = "export", description = "Write the autograder zip: export gradescope.")
final class ExportCommand extends Subcommand {

    private static final String FILE = "gradescope.zip";

    @Parameters(paramLabel = "PLATFORM", description = "gradescope")
    private String platform = "";

    @Mixin
    private OutOption out = new OutOption();

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException {
        if (!platform.equalsIgnoreCase("gradescope")) {
            throw new BadInput("There is no export for \"" + platform + "\". Use: ./grade.sh export gradescope");
        }
        rubric.requireMatch(pool.checks());
        Rubric inUse = rubric.only(scope.exercises());
        try (OutputFolder folder = OutputFolder.claim(out.dir())) {
            folder.write(
                    FILE,
                    Zips.of(Autograder.files(kit.home(), kit.lib(), workers.rubricFile(kit), inUse, scope.feedback())));
        }
        screen.say("Upload " + out.dir().resolve(FILE) + " as the autograder, worth " + Points.text(inUse.max())
                + " points. It holds the hidden suite: keep it private.");
        return Exit.OK;
    }
}

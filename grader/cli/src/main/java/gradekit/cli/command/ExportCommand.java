package gradekit.cli.command;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.kit.GradescopeAutograder;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Points;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the autograder for a platform. */
@Command(name = "export", description = "Write the autograder zip: export gradescope.")
final class ExportCommand extends AssignmentCommand {

    private static final String FILE = "gradescope.zip";

    @Parameters(paramLabel = "PLATFORM", description = "gradescope")
    private String platform = "";

    @Mixin
    private OutOption out = new OutOption();

    @Option(names = "--feedback", paramLabel = "LEVEL", description = GradeCommand.ABOUT_FEEDBACK)
    private Feedback feedback = Feedback.FULL;

    @Override
    int run() throws IOException {
        if (!platform.equalsIgnoreCase("gradescope")) {
            throw new BadInput("There is no export for \"" + platform + "\". Use: ./grade.sh export gradescope");
        }
        Rubric inUse = rubric.only(only);
        CountedChecks checks = checksOf(inUse).requirePassing();
        try (OutputFolder folder = OutputFolder.claim(out.dir())) {
            folder.write(FILE, Zips.of(GradescopeAutograder.files(assignment, inUse, checks, feedback)));
        }
        printer.say("Upload " + out.dir().resolve(FILE) + " as the autograder, worth " + Points.text(inUse.max())
                + " points. It holds the hidden suite: keep it private.");
        return ExitCode.OK;
    }
}

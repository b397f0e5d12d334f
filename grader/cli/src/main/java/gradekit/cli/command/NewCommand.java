package gradekit.cli.command;

import gradekit.cli.create.NewAssignment;
import gradekit.cli.create.ProjectImport;
import gradekit.cli.grading.Assignment;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Makes an assignment's folder. */
@Command(name = "new", description = "Make an assignment's folder, from an example or from your own project.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class NewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The folder to make. No file in it is overwritten.")
    private Path folder;

    @Option(
            names = "--from",
            paramLabel = "PROJECT",
            description = "A project that holds a solution and its JUnit tests. It is only read.")
    private @Nullable Path project;

    @Option(
            names = "--starter",
            paramLabel = "PROJECT",
            description = "The project that students start from (default: stubs made from the solution).")
    private @Nullable Path starter;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (project == null && starter != null) {
            throw new BadInput("--starter needs --from, which names the project with the solution and its tests.");
        }
        NewAssignment assignment =
                project == null ? NewAssignment.example() : ProjectImport.read(project, starter, folder);
        assignment.writeTo(folder);
        ProgressPrinter printer = new ProgressPrinter(spec.commandLine().getOut());
        printer.say("Made the assignment " + folder + ".\n");
        assignment.remarks().forEach(printer::sayLine);
        String quoted = Main.quoted(folder);
        printer.say("\nSet the titles and points in " + folder.resolve(Assignment.RUBRIC)
                + ". Then check it, and grade a class:\n\n  " + Main.command() + " verify -a " + quoted + "\n  "
                + Main.command() + " -a " + quoted + " submissions.zip");
        return ExitCode.OK;
    }
}

package gradekit.cli.command;

import gradekit.cli.course.FolderRecords;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.review.ReportUpdater;
import gradekit.cli.review.ReviewServer;
import gradekit.cli.review.ReviewSession;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Serves the review page for the last run in a folder, until it is stopped. */
@Command(name = "review", description = "Review, comment on and fix the last run's submissions in the browser.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReviewCommand implements Callable<Integer> {
    @Mixin
    private OutOption out;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Main.Context context = GradeCommand.rootOf(spec).context;
        ProgressPrinter printer = new ProgressPrinter(spec.commandLine().getOut());
        FolderRecords records = new FolderRecords();
        GradeCommand last = commandOf(records.lastRun(out.dir()).command());
        Assignment assignment = assignmentOf(last);
        // Pages and updates run side by side, so each has workers of its own. None starts until there is code to run.
        try (Workers forPages = last.options.start(context, assignment);
                Workers forUpdates = last.options.start(context, assignment);
                ReportUpdater updater = new ReportUpdater(
                        new Pipeline(assignment, forUpdates, records), out.dir(), this::lastRun, printer::sayLine);
                ReviewServer server = new ReviewServer(new ReviewSession(
                        new Pipeline(assignment, forPages, records), out.dir(), this::lastRun, updater))) {
            printer.say("Open this address. It is secret, and works only on this computer:\n\n  " + server.address()
                    + "\n\nEach change is saved at once. Press Ctrl-C when you are done.");
            if (printer.isTerminal()) {
                openInBrowser(server.address());
            }
            waitUntilStopped(updater);
        }
        return ExitCode.OK;
    }

    // After Ctrl-C, the last save must still reach the upload.
    private static void waitUntilStopped(ReportUpdater updater) {
        Thread finishing = new Thread(updater::close);
        Runtime.getRuntime().addShutdownHook(finishing);
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Runtime.getRuntime().removeShutdownHook(finishing);
        }
    }

    private static void openInBrowser(URI address) {
        try {
            Desktop.getDesktop().browse(address);
        } catch (IOException | UnsupportedOperationException | AWTError | LinkageError noDesktop) {
            // The address has been printed, and works in any browser on this computer.
        }
    }

    // The last run is read again each time, since someone may have graded again with other options meanwhile.
    private ReviewSession.LastRun lastRun(List<String> saved) throws IOException {
        GradeCommand last = commandOf(saved);
        Request request = last.request(out.dir(), saved, Request.Scope.CHANGED);
        return new ReviewSession.LastRun(Rubric.read(assignmentOf(last).rubric()), request);
    }

    private Assignment assignmentOf(GradeCommand last) {
        return last.options.assignment(
                last.context, GradeCommand.rootOf(spec).assignmentFolder().or(last::assignmentFolder));
    }

    private GradeCommand commandOf(List<String> saved) throws IOException {
        if (saved.isEmpty()) {
            throw new BadInput(out.dir()
                    + " holds no run that can be reviewed. Grade the class first, or name its folder with --out.");
        }
        GradeCommand last = new GradeCommand(GradeCommand.rootOf(spec).context);
        Main.parser(last).parseArgs(SavedCommand.restore(saved, out.dir()));
        return last;
    }
}

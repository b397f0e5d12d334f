package gradekit.cli.command;

import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.grading.Kit;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: the kit with its rubric, workers, and a printer. */
@SuppressWarnings("NullAway.Init") // picocli and call() fill the fields.
abstract class KitCommand implements Callable<Integer> {
    @Mixin
    WorkerOptions options;

    @Spec
    CommandSpec spec;

    Kit kit;
    Rubric rubric;
    Workers workers;
    ProgressPrinter printer;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Main.Context context = ((GradeCommand) spec.root().userObject()).context;
        kit = context.kit();
        printer = new ProgressPrinter(spec.commandLine().getOut());
        try (Workers started = options.start(context)) {
            workers = started;
            if (needsAWorker()) {
                workers.warmUp();
            }
            rubric = Rubric.read(options.rubricFile(kit));
            return run();
        }
    }

    /** Whether a worker is sure to be needed. */
    boolean needsAWorker() {
        return true;
    }

    /** Returns the exit code. */
    abstract int run() throws IOException, InterruptedException;

    Grader grader(Rubric inUse, int submissions) throws IOException {
        return new Grader(
                rubric, inUse, CountedChecks.find(kit, workers, submissions, rubric, inUse), false, options.isolate);
    }
}

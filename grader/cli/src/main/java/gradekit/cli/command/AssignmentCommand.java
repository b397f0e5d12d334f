package gradekit.cli.command;

import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: the kit with its rubric, workers, and a printer. */
@SuppressWarnings("NullAway.Init") // picocli and call() fill the fields.
abstract class AssignmentCommand implements Callable<Integer> {
    @Mixin
    WorkerOptions options;

    @Spec
    CommandSpec spec;

    Assignment assignment;
    Rubric rubric;
    Workers workers;
    ProgressPrinter printer;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        GradeCommand root = GradeCommand.of(spec);
        assignment = options.assignment(root.context, root.assignmentFolder());
        printer = new ProgressPrinter(spec.commandLine().getOut());
        try (Workers started = options.start(root.context, assignment)) {
            workers = started;
            if (needsAWorker()) {
                workers.warmUp();
            }
            rubric = Rubric.read(assignment.rubric());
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
                rubric,
                inUse,
                CountedChecks.find(assignment, workers, submissions, rubric, inUse),
                false,
                options.isolate);
    }
}

package gradekit.cli.command;

import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that works on an assignment. It finds the assignment, reads its rubric, and starts and stops the workers. */
@SuppressWarnings("NullAway.Init") // picocli and call() fill the fields.
abstract class AssignmentCommand implements Callable<Integer> {
    @Option(names = "--only", order = 1, paramLabel = "EXERCISE", split = ",", description = "Take only this exercise.")
    List<String> only = new ArrayList<>();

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
        GradeCommand root = GradeCommand.rootOf(spec);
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

    /** Finds the checks for the part of the rubric that is in use. */
    CountedChecks checksOf(Rubric inUse) throws IOException {
        return CountedChecks.find(assignment, workers, 1, rubric, inUse);
    }

    Grader graderOf(Rubric inUse) throws IOException {
        return new Grader(rubric, inUse, checksOf(inUse), false, options.isolate);
    }
}

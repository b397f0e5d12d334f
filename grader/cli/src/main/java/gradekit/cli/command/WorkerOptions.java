package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.grading.Assignment;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs the suite. */
final class WorkerOptions {
    // A worker takes about 200 MB, and more than this many seldom make up for their start-up time.
    private static final int MOST_JOBS_BY_DEFAULT = 8;

    @Option(
            names = "--jobs",
            order = 3,
            paramLabel = "N",
            description = "How many students to grade at once (default: one per core, up to 8).")
    private int jobs = Math.min(MOST_JOBS_BY_DEFAULT, Runtime.getRuntime().availableProcessors());

    @Option(names = "--isolate", order = 4, description = "Give every submission a JVM of its own. Slower.")
    boolean isolate;

    @Option(
            names = "--sandbox",
            order = 5,
            paramLabel = "WHEN",
            description = "Run students' code in the bubblewrap sandbox: auto (default), require or off.")
    private Sandbox.Mode sandbox = Sandbox.Mode.AUTO;

    @Option(
            names = "--rubric",
            order = 2,
            paramLabel = "FILE",
            description = "Use this rubric instead of tests/rubric.toml.")
    private @Nullable Path rubric;

    Workers start(Main.Context context, Assignment assignment) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInput(
                    "This Java has no compiler. Install a JDK, version 17 or newer, and set JAVA_HOME to it.");
        }
        if (jobs < 1 || jobs > 256) {
            throw new BadInput("--jobs is " + jobs + ", but must be from 1 to 256.");
        }
        return context.workers().start(assignment.workerFiles(), sandbox, jobs);
    }

    /** Returns the assignment in the given folder, or else the one that comes with the kit. */
    Assignment assignment(Main.Context context, Optional<Path> folder) {
        Path home = folder.orElse(context.assignment().home());
        if (!Files.isDirectory(home)) {
            throw new BadInput("The assignment's folder " + home + " does not exist. Check the path, or make it with: "
                    + Main.command() + " new " + home);
        }
        if (rubric == null && !Files.exists(home.resolve(Assignment.RUBRIC))) {
            throw new BadInput(home + " is no assignment, since it has no " + Assignment.RUBRIC
                    + ". If it holds a solution and its tests, make one from it with: " + Main.command()
                    + " new DIR --from " + home);
        }
        return new Assignment(
                home, context.assignment().lib(), requireNonNullElse(rubric, home.resolve(Assignment.RUBRIC)));
    }
}

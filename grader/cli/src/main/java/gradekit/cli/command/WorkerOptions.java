package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.grading.Grader;
import gradekit.cli.input.BadInput;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.rubric.RubricFile;
import gradekit.cli.worker.Pool;
import gradekit.cli.worker.Sandbox;
import gradekit.harness.protocol.Check;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs the suite. */
final class WorkerOptions {

    // A worker takes about 200 MB, and more than this many seldom pay for their warm-up.
    private static final int MOST_JOBS_BY_DEFAULT = 8;

    @Option(names = "--jobs", paramLabel = "N", description = "Workers side by side (default: one per core, up to 8).")
    private int jobs = Math.min(MOST_JOBS_BY_DEFAULT, Runtime.getRuntime().availableProcessors());

    @Option(names = "--isolate", description = "Give every submission a JVM of its own. Slower.")
    private boolean isolate;

    @Option(names = "--sandbox", paramLabel = "WHEN", description = "Bubblewrap: auto (default), require or off.")
    private Sandbox.Mode sandbox = Sandbox.Mode.AUTO;

    @Option(names = "--rubric", paramLabel = "FILE", description = "Use this rubric instead of tests/rubric.toml.")
    private @Nullable Path rubric;

    Pool startPool(Kit kit) {
        if (jobs < 1 || jobs > 256) {
            throw new BadInput("--jobs is " + jobs + ", but must be from 1 to 256.");
        }
        return new Pool(kit.lib(), sandbox);
    }

    Rubric rubric(Kit kit) {
        return RubricFile.read(rubricFile(kit));
    }

    Path rubricFile(Kit kit) {
        return requireNonNullElse(rubric, kit.rubric());
    }

    /** Fills the pool for this many submissions, and checks the whole rubric against the suite. */
    Grader grader(Pool pool, int submissions, Rubric whole, Rubric inUse, boolean coverage) throws IOException {
        pool.grow(Math.min(jobs, submissions));
        List<Check> checks = pool.checks();
        whole.requireMatch(checks);
        return new Grader(inUse, checks, coverage, isolate);
    }
}

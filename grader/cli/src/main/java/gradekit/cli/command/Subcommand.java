package gradekit.cli.command;

import gradekit.cli.grading.Grader;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the smaller commands share: a kit, a pool of workers, and a screen. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Mixin
    WorkerOptions workers;

    @Spec
    CommandSpec spec;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Kit kit = Kit.locate();
        try (Pool pool = workers.startPool(kit)) {
            return run(
                    kit,
                    pool,
                    workers.rubric(kit),
                    new Screen(spec.commandLine().getOut()));
        }
    }

    abstract int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException, InterruptedException;

    static Grade gradeOne(Pool pool, Grader grader, Student student, Work work) throws InterruptedException {
        return pool.map(List.of(work), (desk, it) -> grader.grade(desk, student, it))
                .get(0);
    }
}

package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Grader;
import gradekit.cli.input.BadInput;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.report.Feedback;
import gradekit.cli.report.Overview;
import gradekit.cli.result.Points;
import gradekit.cli.result.Status;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Grades a class or one submission. */
@Command(
        name = "./grade.sh",
        description = "Grades a class, or one submission, and writes a report for each student.%n",
        customSynopsis = {"./grade.sh [options] PATH", "       ./grade.sh COMMAND [options]"},
        footer =
                "%nExit codes: 0 graded; 1 below --fail-under; 2 wrong call or unusable input;%n3 a fault of the grader's left someone ungraded.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = GradeCommand.Version.class,
        subcommands = {VerifyCommand.class})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GradeCommand implements Callable<Integer> {

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A folder or archive with one entry per student, or one submission.")
    private @Nullable Path path;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: reports).")
    private Path out = Path.of("reports");

    @Option(names = "--single", description = "PATH is one submission.")
    private boolean single;

    @Option(names = "--class", description = "Each entry of PATH is a student.")
    private boolean wholeClass;

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Grade only this exercise.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--feedback",
            paramLabel = "LEVEL",
            description = "What students are told: full (default), hints or score.")
    private Feedback feedback = Feedback.FULL;

    @Option(names = "--no-coverage", description = "Do not mark the lines that no check reached.")
    private boolean noCoverage;

    @Option(
            names = "--fail-under",
            paramLabel = "PERCENT",
            description = "Exit 1 if anyone is certain to be below this.")
    private @Nullable BigDecimal failUnder;

    @Mixin
    private WorkerOptions workers;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path input = validated();
        Screen screen = new Screen(spec.commandLine().getOut());
        Kit kit = Kit.locate();
        try (Pool pool = workers.startPool(kit);
                Batch batch = Intake.open(
                        input,
                        single ? Intake.Shape.SINGLE : wholeClass ? Intake.Shape.CLASS : Intake.Shape.GUESS,
                        out)) {
            Rubric whole = workers.rubric(kit);
            Grader grader = workers.grader(
                    pool,
                    batch.submissions().size(),
                    whole,
                    whole.only(only),
                    !noCoverage && feedback == Feedback.FULL);
            try (OutputFolder folder = OutputFolder.claim(out)) {
                screen.start(batch, grader.guards(pool));
                Overview overview = new ClassRun(grader, pool, folder, feedback).run(batch, screen::graded);
                screen.finish(
                        overview,
                        out,
                        folder.removeStale(file -> file.startsWith("students/") || file.startsWith("staff/")));
                return exitCode(overview, screen);
            }
        }
    }

    private Path validated() {
        if (path == null) {
            throw new BadInput(
                    "Say what to grade, for example: ./grade.sh tests/samples/class\nSee ./grade.sh --help.");
        }
        if (single && wholeClass) {
            throw new BadInput("--single and --class contradict each other. Leave one out.");
        }
        if (failUnder != null && (failUnder.signum() < 0 || failUnder.doubleValue() > 100)) {
            throw new BadInput("--fail-under is " + failUnder + ", but must be a percentage from 0 to 100.");
        }
        return path;
    }

    // Undecided points are not a zero, so they count in the student's favour here.
    private int exitCode(Overview overview, Screen screen) {
        if (overview.count(Status.ERROR) > 0) {
            return Exit.FAULT;
        }
        BigDecimal bar = requireNonNullElse(failUnder, BigDecimal.ZERO).movePointLeft(2);
        long below = overview.students().stream()
                .filter(it -> requireNonNullElse(it.score(), it.earned().add(it.undecided()))
                                .compareTo(it.max().multiply(bar))
                        < 0)
                .count();
        if (below > 0) {
            screen.say(below + " below " + Points.text(bar.movePointRight(2)) + "%.");
        }
        return below > 0 ? Exit.FELL_SHORT : Exit.OK;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "gradekit " + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}

package gradekit.cli.command;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.Settings;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.report.ClassOverview;
import gradekit.cli.report.StudentReport;
import gradekit.cli.report.TextReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Grades a class or one submission. */
@Command(
        name = "./grade.sh",
        description = "Grades a class, or one submission, and writes a report for each student.%n",
        customSynopsis = {"./grade.sh [options] PATH", "       ./grade.sh COMMAND [options]"},
        footer =
                "%nExit codes: 0 graded; 1 below --fail-under; 2 wrong call or unusable input;%n3 a fault of the grader's left someone ungraded.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GradeCommand extends AssignmentCommand {
    static final String ABOUT_FEEDBACK = "What students are told: full (default), hints or score.";

    final Main.Context context;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A folder or archive with one entry per student, or one submission.")
    private @Nullable Path path;

    @Option(
            names = {"-a", "--assignment"},
            scope = ScopeType.INHERIT,
            paramLabel = "DIR",
            description = "The assignment's folder (default: the one that comes with the kit).")
    private @Nullable Path assignmentFolder;

    @Mixin
    private OutOption out;

    @Option(names = "--single", description = "Treat PATH as one student's work.")
    private boolean single;

    @Option(names = "--class", description = "Treat each file or folder in PATH as another student's work.")
    private boolean wholeClass;

    @Option(names = "--config", paramLabel = "FILE", description = "Read this assignment's settings and late rule.")
    private @Nullable Path config;

    @Option(names = "--feedback", paramLabel = "LEVEL", description = ABOUT_FEEDBACK)
    private @Nullable Feedback feedback;

    @Mixin
    private GradebookOptions gradebook;

    @Option(names = "--zero-missing", description = "Upload a zero for students who sent nothing.")
    private boolean zeroMissing;

    @Option(
            names = "--student",
            paramLabel = "ID",
            description = "Regrade one student, and leave the others' reports alone.")
    private @Nullable String student;

    @Option(names = "--fresh", description = "Run all tests again, even for work that has not changed.")
    private boolean fresh;

    @Option(names = "--no-coverage", description = "Do not mark the lines that no check reached.")
    private boolean noCoverage;

    @Option(
            names = "--fail-under",
            paramLabel = "PERCENT",
            description = "Exit 1 if anyone is certain to be below this.")
    private BigDecimal failUnder = BigDecimal.ZERO;

    @Option(names = "--junit", description = "Also write junit.xml, for GitLab and other CI.")
    private boolean junit;

    GradeCommand(Main.Context context) {
        this.context = context;
    }

    /** Returns the top command, which holds the context and the options that all commands share. */
    static GradeCommand rootOf(CommandSpec spec) {
        return (GradeCommand) spec.root().userObject();
    }

    /** Returns the folder that {@code -a} or the settings name. */
    Optional<Path> assignmentFolder() {
        // Without a config file, the slow TOML reader must not be loaded yet, or the first worker would start later.
        if (assignmentFolder != null || config == null) {
            return Optional.ofNullable(assignmentFolder);
        }
        return Optional.ofNullable(Settings.read(config).assignment()).map(Path::of);
    }

    @Override
    boolean needsAWorker() {
        return fresh || !OutcomeStore.isIn(out.dir());
    }

    Request request(Path folder, List<String> command, Request.Scope scope) {
        Set<Request.Flag> flags = Stream.of(Request.Flag.values())
                .filter(flag -> switch (flag) {
                    case NO_COVERAGE -> noCoverage;
                    case ISOLATE -> options.isolate;
                    case JUNIT -> junit;
                })
                .collect(toSet());
        return new Request(input(), shape(), folder, settings(), scope, student, flags, command);
    }

    @Override
    int run() throws IOException, InterruptedException {
        if (failUnder.signum() < 0 || failUnder.doubleValue() > 100) {
            throw new BadInput("--fail-under is " + failUnder + ", but must be a percentage from 0 to 100.");
        }
        Request.Scope scope = fresh || student != null ? Request.Scope.FRESH : Request.Scope.EVERYONE;
        Request request =
                request(out.dir(), SavedCommand.save(spec.commandLine().getParseResult(), out.dir()), scope);
        try (GitHubLog github = new GitHubLog(spec.commandLine().getOut(), request.input(), TextReport::render)) {
            Pipeline.Result result = new Pipeline(assignment, workers).run(rubric, request, new Pipeline.Listener() {
                @Override
                public void started(Batch batch, int toGrade, List<String> remarks) {
                    printer.start(batch, toGrade, remarks);
                }

                @Override
                public void graded(Summary summary, StudentReport report) {
                    printer.graded(summary);
                    github.add(report);
                }
            });
            printer.finish(result, out.dir());
            return exitCode(result.overview());
        }
    }

    private Settings settings() {
        Settings file = config == null ? Settings.DEFAULT : Settings.read(config);
        return gradebook.override(file, only, feedback, zeroMissing);
    }

    private Path input() {
        if (path == null) {
            throw new BadInput(
                    "Say what to grade, for example: ./grade.sh tests/samples/class\nSee ./grade.sh --help.");
        }
        return path;
    }

    private Intake.Shape shape() {
        if (single && wholeClass) {
            throw new BadInput("--single and --class contradict each other. Leave one out.");
        }
        if (single) {
            return Intake.Shape.SINGLE;
        }
        return wholeClass ? Intake.Shape.CLASS : Intake.Shape.GUESS;
    }

    private int exitCode(ClassOverview overview) {
        if (overview.count(Status.ERROR) > 0) {
            return ExitCode.FAULT;
        }
        long below = overview.countCertainlyBelow(failUnder);
        if (below == 0) {
            return ExitCode.OK;
        }
        printer.say(below + " below " + Points.text(failUnder) + "%.");
        return ExitCode.FELL_SHORT;
    }
}

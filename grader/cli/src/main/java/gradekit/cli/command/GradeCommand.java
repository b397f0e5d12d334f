package gradekit.cli.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.Ledger;
import gradekit.cli.course.Settings;
import gradekit.cli.gradebook.Gradebook;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Grader;
import gradekit.cli.grading.Uploads;
import gradekit.cli.input.BadInput;
import gradekit.cli.input.Text;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Feedback;
import gradekit.cli.report.Layout;
import gradekit.cli.report.Overview;
import gradekit.cli.report.Plain;
import gradekit.cli.result.Points;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.LateRule;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
        subcommands = {
            VerifyCommand.class,
            HandoutCommand.class,
            ExportCommand.class,
            SelfCheckCommand.class,
            GradescopeCommand.class
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GradeCommand implements Callable<Integer> {

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A folder or archive with one entry per student, or one submission.")
    private @Nullable Path path;

    @Mixin
    private OutOption out;

    @Option(names = "--single", description = "PATH is one submission.")
    private boolean single;

    @Option(names = "--class", description = "Each entry of PATH is a student.")
    private boolean wholeClass;

    @Mixin
    private AssignmentOptions assignment;

    @Option(
            names = "--student",
            paramLabel = "ID",
            description = "Regrade one student, and leave the others' reports alone.")
    private @Nullable String student;

    @Option(names = "--no-coverage", description = "Do not mark the lines that no check reached.")
    private boolean noCoverage;

    @Option(
            names = "--fail-under",
            paramLabel = "PERCENT",
            description = "Exit 1 if anyone is certain to be below this.")
    private @Nullable BigDecimal failUnder;

    @Option(names = "--junit", description = "Also write junit.xml, for GitLab and other CI.")
    private boolean junit;

    @Mixin
    private WorkerOptions workers;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path input = validated();
        Kit kit = Kit.locate();
        try (Pool pool = workers.startPool(kit)) {
            Settings settings = assignment.settings();
            Gradebook gradebook = settings.gradebook() == null
                    ? null
                    : Gradebook.read(settings.gradebook(), settings.gradebookOptions());
            Intake.Shape shape = single ? Intake.Shape.SINGLE : wholeClass ? Intake.Shape.CLASS : Intake.Shape.GUESS;
            try (Batch batch = Intake.open(input, shape, out.dir(), gradebook == null ? Set.of() : gradebook.ids())) {
                return grade(kit, pool, settings, batch, gradebook);
            }
        }
    }

    private int grade(Kit kit, Pool pool, Settings settings, Batch batch, @Nullable Gradebook gradebook)
            throws IOException, InterruptedException {
        List<Submission> all = gradebook == null ? batch.submissions() : gradebook.enrol(batch.submissions());
        List<Submission> chosen = chosen(all);
        Rubric whole = workers.rubric(kit);
        Rubric rubric = whole.only(settings.exercises());
        Grader grader =
                workers.grader(pool, chosen.size(), whole, rubric, !noCoverage && settings.feedback() == Feedback.FULL);
        List<Student> students = all.stream().map(Submission::student).toList();
        List<Adjustment> adjustments = new AdjustmentFiles(whole, rubric, students, settings.late())
                .read(out.dir().resolve(Layout.ADJUSTMENTS));
        List<String> remarks = remarks(batch, all, settings.late(), grader.guards(pool));

        try (OutputFolder folder = OutputFolder.claim(out.dir());
                Platforms platforms = new Platforms(spec.commandLine().getOut(), junit, requireNonNull(path))) {
            Ledger ledger = Ledger.read(folder);
            if (student != null) {
                ledger.requireSameRules(rubric, settings);
            }
            Screen screen = new Screen(spec.commandLine().getOut());
            screen.start(batch, chosen.size(), remarks);
            Overview overview = new ClassRun(grader, pool, folder, settings, adjustments)
                    .run(all, chosen, ledger, remarks, (summary, story, report) -> {
                        screen.graded(summary);
                        platforms.add(story, report);
                    });
            platforms.write(folder);
            List<String> uploads = Uploads.write(overview, all, gradebook, folder);
            List<String> removed = folder.removeStale(file -> isOutdated(file, chosen));
            screen.finish(overview, ledger.changes(rubric, overview.students()), out.dir(), removed);
            uploads.forEach(line -> screen.say(Plain.line(line)));
            ledger.forgotten(settings).ifPresent(screen::say);
            return exitCode(overview, screen);
        }
    }

    private static List<String> remarks(Batch batch, List<Submission> all, @Nullable LateRule late, String guards) {
        List<String> remarks = new ArrayList<>(batch.remarks());
        if (late != null) {
            late.remark(
                            batch.submissions().size(),
                            all.stream().map(Submission::handin).toList())
                    .ifPresent(remarks::add);
        }
        remarks.add(guards);
        return remarks;
    }

    // Asked of each file that an earlier run wrote, and this one did not.
    private boolean isOutdated(String file, List<Submission> chosen) {
        return Layout.OPTIONAL_FILES.contains(file)
                || (student == null
                        ? file.matches("(?s)(students|staff)/.*")
                        : Layout.all(chosen.get(0).student()).contains(file));
    }

    private List<Submission> chosen(List<Submission> all) {
        List<Submission> chosen = all.stream()
                .filter(it ->
                        student == null || Text.caseless(it.student().id()).equals(Text.caseless(student)))
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInput("There is no student \"" + student + "\" in " + path + ". Use an id from grades.csv.");
        }
        return chosen;
    }

    private Path validated() throws IOException {
        if (path == null) {
            throw new BadInput(
                    "Say what to grade, for example: ./grade.sh tests/samples/class\nSee ./grade.sh --help.");
        }
        if (Ledger.isIn(path)) {
            throw new BadInput(path + " holds the reports of an earlier run. Give the submissions instead.");
        }
        if (Files.exists(path) && Files.exists(out.dir()) && Files.isSameFile(path, out.dir())) {
            throw new BadInput("The reports would be written among the submissions. Choose another folder with --out.");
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

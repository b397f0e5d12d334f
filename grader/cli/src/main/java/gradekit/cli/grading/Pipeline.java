package gradekit.cli.grading;

import gradekit.cli.course.EarlierRuns;
import gradekit.cli.course.FolderRecords;
import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.report.ClassOverview;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The whole way from a download to reports and an upload. Only outcomes are reused; every score is worked out afresh. */
public final class Pipeline {
    private final Assignment assignment;
    private final Workers realWorkers;
    private final FolderRecords records;
    // It is taken once, since this process and its workers keep the classes that they started with.
    private final ClassRules kit;

    /** Hears how a run is going, from any thread. */
    public interface Listener {
        /** The folder is this run's alone, and nothing has been written. Throwing refuses the run. */
        default void opened(ClassRun run, PreviousRun last) {}

        default void started(Batch batch, int toGrade, List<String> remarks) {}

        /** The report says no more than the student is told. */
        default void graded(Summary summary, StudentReport report) {}
    }

    /**
     * What a run did.
     *
     * @param changes how each result differs from the last run's and why, by the student's id
     * @param removed the files that only the last run made
     * @param messages what else to tell the instructor
     */
    public record Result(
            ClassOverview overview, Map<String, String> changes, List<String> removed, List<String> messages) {}

    public Pipeline(Assignment assignment, Workers workers) throws IOException {
        this(assignment, workers, new FolderRecords());
    }

    public Pipeline(Assignment assignment, Workers workers, FolderRecords records) throws IOException {
        this.assignment = assignment;
        this.realWorkers = workers;
        this.records = records;
        this.kit = ClassRules.ofKit(assignment);
    }

    public Result run(Rubric rubric, Request request, Listener listener) throws IOException, InterruptedException {
        try (ClassRun run = open(rubric, request);
                OutputFolder folder = OutputFolder.claim(request.out(), request.scope() != Request.Scope.CHANGED)) {
            PreviousRun last = records.lastRun(request.out());
            listener.opened(run, last);
            StaffDecisions staff = StaffDecisions.read(run, last);
            List<Submission> chosen = new StudentSelection(run, staff, last).choose(folder);
            RunOutput output = new RunOutput(folder, staff, chosen, listener);
            run.grade(chosen, staff, output::write);
            // Staff may have gone on marking while the code ran.
            StaffDecisions now = StaffDecisions.read(run, last);
            run.grade(now.changedSince(staff), now, output::write);
            return output.finish(now);
        }
    }

    /** Reads the download and the gradebook, and writes no report. */
    public ClassRun open(Rubric whole, Request request) throws IOException {
        request.requireSeparateFolders();
        Settings settings = request.settings();
        Rubric rubric = whole.only(settings.exercises());
        EarlierRuns earlier = EarlierRuns.read(settings.late(), request.out(), records);
        Optional<Gradebook> gradebook = Gradebook.read(settings);
        Intake.Downloads downloads =
                Download.ofAnyLms(gradebook.map(Gradebook::ids).orElse(Set.of()));
        Batch batch = Intake.open(request.input(), request.shape(), request.out(), downloads);
        try {
            Optional<Enrolment> enrolment = gradebook.map(export -> export.enrol(batch));
            OutcomeStore store = new OutcomeStore(request.out(), kit.get(ClassRules.KIT));
            Workers workers = new StoredWorkers(realWorkers, store, request.scope());
            int toRun = request.student() == null ? batch.submissions().size() : 1;
            CountedChecks checks = CountedChecks.find(assignment, workers, toRun, whole, rubric)
                    .requirePassing();
            boolean coverage = !request.has(Request.Flag.NO_COVERAGE) && settings.feedback() == Feedback.FULL;
            Grader grader = new Grader(whole, rubric, checks, coverage, request.has(Request.Flag.ISOLATE));
            String column = enrolment.map(Enrolment::columnName).orElse("");
            ClassRules rules = kit.and(rubric, checks, settings, earlier, column);
            return new ClassRun(
                    assignment, records, request, whole, batch, enrolment, store, workers, grader, earlier, rules);
        } catch (IOException | RuntimeException e) {
            batch.close();
            throw e;
        }
    }

    public FolderRecords records() {
        return records;
    }
}

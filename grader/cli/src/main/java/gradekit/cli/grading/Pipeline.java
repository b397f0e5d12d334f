package gradekit.cli.grading;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.Layout;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.lms.Uploads;
import gradekit.cli.report.Overview;
import gradekit.cli.report.ReportWriter;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Adjuster;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The whole way from a download to reports and an upload. */
public record Pipeline(Kit kit, Rubric whole, Workers workers) {

    /** Hears how a run is going, from any thread. */
    public interface Listener {
        default void started(Batch batch, int toGrade, List<String> remarks) {}

        /** The report says no more than the student is told. */
        default void graded(Summary summary, StudentReport report) {}
    }

    /**
     * What a run did.
     *
     * @param changes whose result differs from the last run's, and why
     * @param removed the files that only the last run made
     * @param messages what else to tell the instructor
     */
    public record Result(Overview overview, List<String> changes, List<String> removed, List<String> messages) {}

    public Result run(Request request, Listener listener) throws IOException, InterruptedException {
        request.requireSeparateFolders();
        Settings settings = request.settings();
        Rubric rubric = whole.only(settings.exercises());
        Optional<Gradebook> gradebook = Gradebook.read(settings);
        Intake.Downloads downloads =
                Download.ofAnyLms(gradebook.map(Gradebook::ids).orElse(Set.of()));
        try (Batch batch = Intake.open(request.input(), request.shape(), request.out(), downloads)) {
            Optional<Enrolment> enrolment = gradebook.map(it -> it.enrol(batch));
            List<Submission> everyone = enrolment.map(Enrolment::everyone).orElse(batch.submissions());
            List<Student> students = everyone.stream().map(Submission::student).toList();
            List<Submission> chosen = request.choose(everyone);
            CountedChecks checks = CountedChecks.find(kit, workers, chosen.size(), whole, rubric)
                    .requirePassing();
            boolean coverage = request.coverage() && settings.feedback() == Feedback.FULL;
            Grader grader = new Grader(whole, rubric, checks, coverage, request.isolate());
            List<Adjustment> decisions = new AdjustmentFiles(whole, rubric, students, settings.late())
                    .read(request.out().resolve(Layout.ADJUSTMENTS));
            List<String> remarks = remarks(batch, everyone, settings, grader);

            try (OutputFolder out = OutputFolder.claim(request.out())) {
                PreviousRun previous = PreviousRun.read(out);
                if (request.student() != null) {
                    previous.requireSameRules(rubric, settings);
                }
                listener.started(batch, chosen.size(), remarks);
                ReportWriter reports = new ReportWriter(out, rubric, settings.feedback(), request.junit());
                reports.requireRoomFor(chosen.stream().map(Submission::student).toList());

                List<Summary> graded = workers.map(chosen, (slot, submission) -> {
                    SubmittedFiles files = submission.read();
                    List<Adjustment> own = previous.decisionsFor(submission.student(), decisions);
                    Grade automatic = grader.grade(slot, submission.student(), files);
                    Grade grade =
                            Adjuster.adjust(automatic, files.fingerprint(), submission.info(), own, settings.late());
                    Summary summary = Summary.of(grade, files.fingerprint());
                    listener.graded(summary, reports.writeStudent(grade, summary));
                    return summary;
                });

                List<Summary> all = previous.updatedWith(graded, students);
                remarks.addAll(grader.warnings());
                Overview overview = reports.writeClass(all, remarks);
                previous.saveNext(out, rubric, settings, all, graded, decisions);
                List<String> messages =
                        new ArrayList<>(new Uploads(rubric, settings, out).write(everyone, all, enrolment));
                previous.forgotten(settings).ifPresent(messages::add);
                messages.addAll(grader.warnings());
                List<String> removed = out.removeStale(file -> request.outdates(file, chosen));
                return new Result(overview, previous.changes(rubric, all), removed, messages);
            }
        }
    }

    private List<String> remarks(Batch batch, List<Submission> everyone, Settings settings, Grader grader) {
        List<String> remarks = new ArrayList<>(batch.remarks());
        Optional.ofNullable(settings.late())
                .flatMap(late -> late.remark(
                        batch.submissions().size(),
                        everyone.stream().map(Submission::info).toList()))
                .ifPresent(remarks::add);
        remarks.add(grader.guards(workers));
        return remarks;
    }
}

package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One class, opened for grading: its submissions, its gradebook, and a grader that reuses stored outcomes. */
public record ClassRun(
        Request request,
        Rubric whole,
        Rubric rubric,
        Batch batch,
        Optional<Enrolment> enrolment,
        OutcomeStore store,
        StoredWorkers workers,
        Grader grader,
        Map<String, String> rules)
        implements Closeable {
    static final String LATE_RULE = "the late rule";
    static final String COLUMN = "the gradebook's column";

    /**
     * One submission's result.
     *
     * @param submission the fingerprint that decisions are tied to
     * @param original the fingerprint of the student's own files
     * @param bases what each of its decisions was first applied to
     */
    public record Graded(
            Grade grade,
            SubmittedFiles files,
            String submission,
            String original,
            Map<String, Adjustment.Basis> bases) {
        public Summary summary() {
            return Summary.of(grade, submission, original);
        }
    }

    public static ClassRun open(Kit kit, Rubric whole, Workers real, Request request) throws IOException {
        request.requireSeparateFolders();
        Settings settings = request.settings();
        Rubric rubric = whole.only(settings.exercises());
        Optional<Gradebook> gradebook = Gradebook.read(settings);
        Batch batch = Intake.open(
                request.input(),
                request.shape(),
                request.out(),
                Download.ofAnyLms(gradebook.map(Gradebook::ids).orElse(Set.of())));
        try {
            Optional<Enrolment> enrolment = gradebook.map(it -> it.enrol(batch));
            String kitNow = kit.fingerprint();
            // Only a wider allow-list lets a program notice the sandbox.
            boolean widened = rubric.exercises().stream()
                    .anyMatch(it -> !rubric.allowFor(it).isEmpty());
            OutcomeStore store =
                    new OutcomeStore(request.out(), kitNow + (widened && request.has(Request.Flag.NO_SANDBOX)));
            StoredWorkers workers = new StoredWorkers(
                    real, store, !request.has(Request.Flag.FRESH) && OutcomeStore.isIn(request.out()));
            CountedChecks checks = CountedChecks.find(
                            kit,
                            workers,
                            request.student() == null ? batch.submissions().size() : 1,
                            whole,
                            rubric)
                    .requirePassing();
            boolean coverage = !request.has(Request.Flag.NO_COVERAGE) && settings.feedback() == Feedback.FULL;
            Map<String, String> rules = Map.of(
                    "the kit or the JDK",
                    kitNow,
                    "the rubric",
                    fingerprint(TomlFile.write(rubric)),
                    LATE_RULE,
                    fingerprint(String.valueOf(settings.late())),
                    "the level of feedback",
                    settings.feedback().name(),
                    COLUMN,
                    enrolment.map(Enrolment::columnName).orElse(""));
            return new ClassRun(
                    request,
                    whole,
                    rubric,
                    batch,
                    enrolment,
                    store,
                    workers,
                    new Grader(whole, rubric, checks, coverage, request.has(Request.Flag.ISOLATE)),
                    rules);
        } catch (IOException | RuntimeException e) {
            batch.close();
            throw e;
        }
    }

    /** Reads staff's decisions as they are now. */
    public Staff staff() throws IOException {
        return new Staff(this, whole, PreviousRun.read(request.out()));
    }

    public Graded grade(Submission submission, Staff staff) {
        return grade(workers.first(), submission, staff);
    }

    public Grade withoutDecisions(Student student, SubmittedFiles files) {
        return grader.grade(workers.first(), student, files);
    }

    Graded grade(Workers.Slot slot, Submission submission, Staff staff) {
        CurrentSubmission current =
                new CurrentSubmission(submission, submission.read(request.settings()), staff, rubric);
        return current.decided(grader.grade(slot, submission.student(), current.files()), lateRule());
    }

    private @Nullable LateRule lateRule() {
        LateRule rule = request.settings().late();
        return rule != null
                        && batch.submissions().stream().anyMatch(it -> it.info().onlyFlagged())
                ? rule.forFlags()
                : rule;
    }

    List<Submission> everyone() {
        return enrolment.map(Enrolment::everyone).orElse(batch.submissions());
    }

    List<String> remarks() {
        List<String> remarks = new ArrayList<>(batch.remarks());
        enrolment.ifPresent(it -> remarks.addAll(it.remarks()));
        Optional.ofNullable(request.settings().late())
                .flatMap(late -> late.remark(
                        batch.submissions().size(),
                        everyone().stream().map(Submission::info).toList()))
                .ifPresent(remarks::add);
        return remarks;
    }

    @Override
    public void close() throws IOException {
        batch.close();
    }

    private static String fingerprint(String text) {
        return Fingerprint.of(text.getBytes(UTF_8));
    }
}

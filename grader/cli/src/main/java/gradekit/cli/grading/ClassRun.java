package gradekit.cli.grading;

import gradekit.cli.course.EarlierRuns;
import gradekit.cli.course.FolderRecords;
import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.SavedRow;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One class, opened for grading: its submissions, its gradebook, and a grader that reuses stored outcomes. */
public record ClassRun(
        Assignment assignment,
        FolderRecords records,
        Request request,
        Rubric whole,
        Batch batch,
        Optional<Enrolment> enrolment,
        OutcomeStore store,
        Workers workers,
        Grader grader,
        EarlierRuns earlier,
        ClassRules rules)
        implements Closeable {

    static ClassRun open(
            Assignment assignment, Workers real, FolderRecords records, ClassRules kit, Rubric whole, Request request)
            throws IOException {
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
            Workers workers = new StoredWorkers(real, store, request.scope());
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

    /** Returns the part of the rubric that is in use. */
    public Rubric rubric() {
        return grader.rubric();
    }

    public Settings settings() {
        return request.settings();
    }

    public Path out() {
        return request.out();
    }

    /** Returns what a criterion is worth; for anything else, the whole assignment. */
    public BigDecimal maxOf(String topic) {
        return rubric().pointsOf(topic).orElse(rubric().max());
    }

    public String titleOf(String topic) {
        return SavedRow.titleOf(topic, rubric());
    }

    public boolean isManual(String topic) {
        return rubric().criteria().stream()
                .anyMatch(criterion -> criterion.manual() && criterion.id().equals(topic));
    }

    /** Returns the ids of the criteria that have points, and then the total. */
    public List<String> scoredTopics() {
        Stream<String> criteria = rubric().criteria().stream()
                .filter(criterion -> criterion.points().signum() > 0)
                .map(Rubric.Criterion::id);
        return Stream.concat(criteria, Stream.of(Decision.TOTAL)).toList();
    }

    /** Grades side by side, and hands on each result as soon as it is known, so that a large class needs little memory. */
    void grade(List<Submission> submissions, StaffDecisions staff, Consumer<GradedSubmission> results)
            throws InterruptedException {
        workers.map(submissions, (slot, submission) -> {
            results.accept(new CurrentSubmission(staff, submission).grade(slot));
            return submission;
        });
    }

    @Nullable
    LateRule lateRule() {
        LateRule rule = settings().late();
        Stream<SubmissionInfo> infos = batch.submissions().stream().map(Submission::info);
        return rule != null && infos.anyMatch(SubmissionInfo::onlyFlagged) ? rule.forFlags() : rule;
    }

    /** Returns a student's section or group; empty if there is none. */
    public String sectionOf(String id) {
        return enrolment.map(known -> known.sectionOf(id)).orElse("");
    }

    boolean hasNamesake(Student student) {
        return everyone().stream()
                .map(Submission::student)
                .anyMatch(other -> other.name().equalsIgnoreCase(student.name()) && !other.equals(student));
    }

    List<Submission> everyone() {
        return enrolment.map(Enrolment::everyone).orElse(batch.submissions());
    }

    List<String> remarks() {
        List<String> remarks = new ArrayList<>(batch.remarks());
        enrolment.map(Enrolment::remarks).ifPresent(remarks::addAll);
        LateRule late = settings().late();
        if (late != null) {
            List<SubmissionInfo> infos =
                    everyone().stream().map(Submission::info).toList();
            late.remark(batch.submissions().size(), infos).ifPresent(remarks::add);
        }
        return remarks;
    }

    @Override
    public void close() throws IOException {
        batch.close();
    }
}

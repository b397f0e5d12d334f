package gradekit.cli.grading;

import gradekit.cli.course.EarlierRuns;
import gradekit.cli.course.FolderRecords;
import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.SavedRow;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.score.Decision;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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

    @Override
    public void close() throws IOException {
        batch.close();
    }
}

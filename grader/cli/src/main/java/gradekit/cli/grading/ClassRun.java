package gradekit.cli.grading;

import gradekit.cli.course.EarlierRuns;
import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.score.EarlierDays;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Wire;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One class, opened for grading: its submissions, its gradebook, and a grader that reuses stored outcomes. */
public record ClassRun(
        Assignment assignment,
        Request request,
        Rubric whole,
        Rubric rubric,
        Batch batch,
        Optional<Enrolment> enrolment,
        OutcomeStore store,
        Workers workers,
        Grader grader,
        EarlierRuns earlier,
        Map<String, String> rules)
        implements Closeable {
    public static final String KIT = "the kit or the JDK";
    static final String RUBRIC = "the rubric";
    static final String SUPPLIES = "the provided files or the data";
    static final String LATE_RULE = "the late rule";
    static final String COLUMN = "the gradebook's column";

    static ClassRun open(Assignment assignment, String kitFingerprint, Rubric whole, Workers real, Request request)
            throws IOException {
        request.requireSeparateFolders();
        Settings settings = request.settings();
        Rubric rubric = whole.only(settings.exercises());
        EarlierRuns earlier = EarlierRuns.read(settings.late(), request.out());
        Optional<Gradebook> gradebook = Gradebook.read(settings);
        Batch batch = Intake.open(
                request.input(),
                request.shape(),
                request.out(),
                Download.ofAnyLms(gradebook.map(Gradebook::ids).orElse(Set.of())));
        try {
            Optional<Enrolment> enrolment = gradebook.map(it -> it.enrol(batch));
            OutcomeStore store = new OutcomeStore(request.out(), kitFingerprint);
            Workers workers = new StoredWorkers(real, store, request.scope());
            CountedChecks checks = CountedChecks.find(
                            assignment,
                            workers,
                            request.student() == null ? batch.submissions().size() : 1,
                            whole,
                            rubric)
                    .requirePassing();
            boolean coverage = !request.has(Request.Flag.NO_COVERAGE) && settings.feedback() == Feedback.FULL;
            Map<String, String> rules = Map.of(
                    KIT,
                    kitFingerprint,
                    SUPPLIES,
                    Fingerprint.of(Wire.JSON.writeValueAsBytes(checks.supplies())),
                    RUBRIC,
                    Fingerprint.of(TomlFile.write(rubric)),
                    LATE_RULE,
                    Fingerprint.of(settings.late() + (earlier.folders().isEmpty() ? "" : earlier.toString())),
                    "the level of feedback",
                    settings.feedback().name(),
                    COLUMN,
                    enrolment.map(Enrolment::columnName).orElse(""));
            return new ClassRun(
                    assignment,
                    request,
                    whole,
                    rubric,
                    batch,
                    enrolment,
                    store,
                    workers,
                    new Grader(whole, rubric, checks, coverage, request.has(Request.Flag.ISOLATE)),
                    earlier,
                    rules);
        } catch (IOException | RuntimeException e) {
            batch.close();
            throw e;
        }
    }

    public Settings settings() {
        return request.settings();
    }

    /** Returns what a criterion is worth; for anything else, the whole assignment. */
    public BigDecimal maxOf(String topic) {
        return rubric.pointsOf(topic).orElse(rubric.max());
    }

    /** Grades side by side, and hands on each result as soon as it is known, so that a large class needs little memory. */
    void grade(List<Submission> submissions, StaffDecisions staff, Consumer<GradedSubmission> results)
            throws InterruptedException {
        workers.map(submissions, (slot, submission) -> {
            results.accept(new CurrentSubmission(this, staff, submission).grade(slot));
            return submission;
        });
    }

    public @Nullable LateRule lateRule() {
        LateRule rule = settings().late();
        return rule != null
                        && batch.submissions().stream().anyMatch(it -> it.info().onlyFlagged())
                ? rule.forFlags()
                : rule;
    }

    /** Returns a student's section or group; empty if there is none. */
    public String sectionOf(String id) {
        return enrolment.map(known -> known.sectionOf(id)).orElse("");
    }

    /** Whether the folder has been graded with this kit, suite or rubric, and then with another. */
    public boolean isOlderThan(PreviousRun last) {
        return !Collections.disjoint(last.superseded(), versionsIn(rules));
    }

    static List<String> versionsIn(Map<String, String> rules) {
        return Stream.of(KIT, RUBRIC, SUPPLIES)
                .flatMap(name -> Stream.ofNullable(rules.get(name)))
                .toList();
    }

    /** Returns the days that a team has been late before. It has as many free days as the member who has the fewest. */
    EarlierDays earlierDays(List<Student> team) {
        List<EarlierDays> members = earlier.folders().isEmpty()
                ? List.of()
                : team.stream()
                        .map(student -> earlier.of(student, hasNamesake(student)))
                        .toList();
        return new EarlierDays(
                members.stream().mapToLong(EarlierDays::known).max().orElse(0),
                members.stream().flatMap(days -> days.unknown().stream()).toList());
    }

    private boolean hasNamesake(Student student) {
        return everyone().stream()
                .map(Submission::student)
                .anyMatch(other -> other.name().equalsIgnoreCase(student.name()) && !other.equals(student));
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
}

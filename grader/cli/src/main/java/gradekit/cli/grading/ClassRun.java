package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.OutcomeStore;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.lms.Gradebook;
import gradekit.cli.score.Adjuster;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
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

    Graded grade(Workers.Slot slot, Submission submission, Staff staff) {
        Student student = submission.student();
        SubmittedFiles own = submission.read(request.settings());
        Optional<Replacement> replacement = staff.replacementFor(student.id());
        SubmittedFiles files = replacement.map(it -> it.appliedTo(own)).orElse(own);
        Grade automatic = grader.grade(slot, student, files);

        String original = own.fingerprint();

        // If the student has handed in again since the last run, a new decision may be about what that run showed.
        Optional<Summary> seen =
                staff.lastResultOf(student.id()).filter(it -> !it.original().equals(original));
        Map<String, Adjustment.Basis> bases = new HashMap<>();
        List<String> lines = new ArrayList<>();
        List<Summary.Question> questions = new ArrayList<>();
        replacement.ifPresent(it -> {
            lines.add("Staff have put in "
                    + it.files().sources().stream().map(Source::fileName).collect(joining(", "))
                    + " for you, and that was graded.");
            String identity = student.id() + "|replacement|" + it.files().fingerprint();
            Adjustment.Basis basis = staff.previous()
                    .basisOf(identity)
                    .orElse(new Adjustment.Basis(seen.map(Summary::original).orElse(original), ""));
            bases.put(identity, basis);
            if (!basis.submission().equals(original) && !files.fingerprint().equals(original)) {
                questions.add(
                        new Summary.Question(
                                Decisions.TOTAL,
                                it.place()
                                        + " may have been made for an earlier submission. Remove it; or, if it still counts, give the total \"plus 0\"."));
            }
        });
        // A replacement must not hide from the decisions that the student has handed in again.
        String graded = questions.isEmpty() ? files.fingerprint() : "x" + fingerprint(files.fingerprint() + original);
        List<Adjustment> rows = new ArrayList<>();
        for (Adjustment row : staff.decisionsFor(student.id())) {
            String max = Points.text(rubric.pointsOf(row.criterion()).orElse(rubric.max()));
            String madeFor = seen.filter(it -> it.status() != Status.MISSING || row.what() instanceof Adjustment.Score)
                    .map(Summary::submission)
                    .orElse(graded);
            Adjustment.Basis basis =
                    staff.previous().basisOf(row.identity()).orElse(new Adjustment.Basis(madeFor, max));
            bases.put(row.identity(), basis);
            rows.add(row.on(row.basis().orElse(basis)));
        }
        for (Student partner : staff.partnersOf(student.id())) {
            lines.add("This is the work of " + student.name() + ". It also counts for " + partner.name()
                    + staff.decisionsFor(partner.id()).get(0).signature());
        }
        Decisions before = Decisions.before(
                lines, questions, replacement.map(it -> it.changesTo(own)).orElse(List.of()));
        // A file that came by another way than the download has no time of its own.
        SubmissionInfo info = replacement.isPresent() && !staff.handedIn().contains(student.id())
                ? submission.info().at(null)
                : submission.info();
        Grade grade = Adjuster.adjust(automatic.decided(automatic.status(), before), graded, info, rows, lateRule());
        return new Graded(grade, files, graded, original, bases);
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

package gradekit.cli.grading;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.Layout;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Uploads;
import gradekit.cli.report.Overview;
import gradekit.cli.report.ReportWriter;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Copies;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.cli.workers.Workers;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The whole way from a download to reports and an upload. Only outcomes are reused; every score is worked out afresh. */
public final class Pipeline {
    private final Kit kit;
    private final Workers workers;
    // For a process that runs again and again, as the review page does: what it has written, and from what.
    private final Map<String, Written> written = new ConcurrentHashMap<>();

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

    private record Written(List<Object> from, List<Summary> summaries, Map<String, Adjustment.Basis> bases) {}

    public Pipeline(Kit kit, Workers workers) {
        this.kit = kit;
        this.workers = workers;
    }

    public Result run(Rubric whole, Request request, Listener listener) throws IOException, InterruptedException {
        try (ClassRun run = ClassRun.open(kit, whole, workers, request);
                OutputFolder out = OutputFolder.claim(request.out())) {
            Staff staff = run.staff();
            Changes changes = new Changes(staff.previous(), run);
            changes.requireSameAssignment(staff);
            if (!request.has(Request.Flag.SHOW_CONFLICTS)) {
                staff.requireAgreement();
            }
            List<Submission> chosen =
                    request.student() == null ? staff.toGrade() : List.of(staff.workOf(request.student()));
            List<Written> results = new ArrayList<>(
                    request.student() == null ? List.of() : theOthers(run, staff, changes, chosen.get(0)));
            List<Student> regraded =
                    chosen.stream().flatMap(it -> sharing(it, staff)).toList();
            List<String> remarks = new ArrayList<>(Stream.concat(run.remarks().stream(), staff.remarks().stream())
                    .toList());

            if (request.student() == null) {
                startOverIfLost(out, staff).ifPresent(remarks::add);
            }
            listener.started(run.batch(), regraded.size(), remarks);

            ReportWriter reports =
                    new ReportWriter(out, run.rubric(), request.settings().feedback(), request.has(Request.Flag.JUNIT));
            boolean first = written.isEmpty();
            written.values().removeIf(it -> request.has(Request.Flag.JUNIT) || !changes.stillHolds(it.summaries));
            reports.requireRoomFor(written.isEmpty() ? regraded : List.of());
            run.store().startWriting();
            results.addAll(run.workers()
                    .map(chosen, (slot, submission) -> write(run, slot, submission, staff, reports, listener)));

            List<Summary> all = save(run, staff, results, out);
            List<String> aboutTheRun = new ArrayList<>(List.of(run.grader().guards(run.workers())));
            aboutTheRun.addAll(run.grader().warnings());
            remarks.addAll(aboutTheRun);
            Overview overview = reports.writeClass(
                    all, Copies.among(all, kit.sourcesOf("solution"), kit.sourcesOf("starter")), remarks);

            List<String> messages = new ArrayList<>(new Uploads(run.rubric(), request.settings(), out)
                    .write(run.batch().origin(), staff.everyone(), all, run.enrolment(), staff.teams()));
            staff.previous().forgotten(request.settings()).ifPresent(messages::add);
            messages.addAll(aboutTheRun);
            if (first && request.student() == null) {
                run.store().removeUnused();
            }
            Set<String> staying = all.stream()
                    .map(Summary::student)
                    .filter(it -> !reports.hasWritten(it))
                    .flatMap(it -> Layout.all(it).stream())
                    .collect(toSet());
            List<String> removed = out.removeStale(file -> Layout.OPTIONAL_FILES.contains(file)
                    || (file.matches("(?s)(students|staff)/.*") && !staying.contains(file)));
            return new Result(overview, changes.describe(all), removed, messages);
        }
    }

    /** Makes the next run read every submission again. */
    public void forget() {
        written.clear();
    }

    // That the record was lost is itself recorded, since the reports that show it may go next.
    private Optional<String> startOverIfLost(OutputFolder out, Staff staff) throws IOException {
        if (staff.previous().wasLost() && !staff.isEmpty()) {
            staff.previous().save(out);
        }
        Optional<Path> aside = out.setAsideIfForgotten();
        aside.ifPresent(it -> forget());
        return aside.map(
                it -> "The list of the grader's own files is gone, so the earlier reports were moved to " + it + ".");
    }

    // Their reports stay as they are, so each must still be right. Then the one student's checks run again.
    private static List<Written> theOthers(ClassRun run, Staff staff, Changes changes, Submission chosen)
            throws InterruptedException {
        changes.requireSameRulesAndClass(
                staff, sharing(chosen, staff).map(Student::id).collect(toSet()));
        List<Submission> others = staff.toGrade().stream()
                .filter(it -> !it.equals(chosen) && changes.wasGraded(it.student()))
                .toList();
        List<Written> results = run.workers().map(others, (slot, submission) -> {
            Written result = summarise(List.of(), run.grade(slot, submission, staff), staff);
            result.summaries.forEach(changes::requireUnchanged);
            return result;
        });
        run.workers().stopReading();
        return results;
    }

    private Written write(
            ClassRun run,
            Workers.Slot slot,
            Submission submission,
            Staff staff,
            ReportWriter reports,
            Listener listener) {
        String id = submission.student().id();
        List<Object> inputs = List.of(
                run.rules(),
                submission.student(),
                submission.info(),
                staff.decisionsFor(id),
                staff.partnersOf(id),
                staff.replacementFor(id).map(it -> it.files().sources()));
        Written known = written.get(id);
        if (known != null && known.from.equals(inputs)) {
            return known;
        }
        ClassRun.Graded graded = run.grade(slot, submission, staff);
        Written result = summarise(inputs, graded, staff);
        result.summaries.forEach(it ->
                listener.graded(it, reports.writeStudent(graded.grade().sharedWith(it.student()), it)));
        written.put(id, result);
        return result;
    }

    private static Written summarise(List<Object> inputs, ClassRun.Graded graded, Staff staff) {
        Summary own = graded.summary();
        return new Written(
                inputs,
                Stream.concat(
                                Stream.of(own),
                                staff.partnersOf(own.student().id()).stream().map(own::sharedWith))
                        .toList(),
                graded.bases());
    }

    private static List<Summary> save(ClassRun run, Staff staff, List<Written> results, OutputFolder out)
            throws IOException {
        Map<String, Summary> byId = results.stream()
                .flatMap(it -> it.summaries.stream())
                .collect(toMap(it -> it.student().id(), it -> it));
        List<Summary> all = staff.everyone().stream()
                .map(it -> byId.get(it.student().id()))
                .filter(Objects::nonNull)
                .toList();
        Map<String, Adjustment.Basis> bases = new HashMap<>(staff.previous().bases());
        results.forEach(it -> bases.putAll(it.bases));

        new PreviousRun(
                        PreviousRun.FORMAT,
                        PreviousRun.pointsOf(run.rubric()),
                        PreviousRun.Setting.inForce(run.request().settings()),
                        all,
                        bases,
                        run.rules(),
                        run.request().command(),
                        staff.handedIn(),
                        all.size() < staff.everyone().size())
                .save(out);
        return all;
    }

    private static Stream<Student> sharing(Submission submission, Staff staff) {
        return Stream.concat(
                Stream.of(submission.student()),
                staff.partnersOf(submission.student().id()).stream());
    }
}

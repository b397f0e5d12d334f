package gradekit.cli.grading;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CommentedCode;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Uploads;
import gradekit.cli.report.ClassOverview;
import gradekit.cli.report.ReportWriter;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.IdenticalFiles;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What a run writes: each student's reports as soon as they are known, and at the end the class's files. */
final class RunOutput {
    private final ClassRun run;
    private final OutputFolder folder;
    private final Pipeline.Listener listener;
    private final ReportWriter reports;
    private final Map<String, Summary> results = new ConcurrentHashMap<>();
    private final Map<String, DecisionBasis> bases = new ConcurrentHashMap<>();
    private final List<String> remarks = new ArrayList<>();

    private RunOutput(ClassRun run, OutputFolder folder, Pipeline.Listener listener) {
        this.run = run;
        this.folder = folder;
        this.listener = listener;
        this.reports = new ReportWriter(
                folder, run.rubric(), run.settings().feedback(), run.request().has(Request.Flag.JUNIT));
    }

    /** Makes room for the reports of these submissions. Everyone else keeps the last run's result. */
    static RunOutput start(
            ClassRun run,
            OutputFolder folder,
            StaffDecisions staff,
            List<Submission> chosen,
            Pipeline.Listener listener)
            throws IOException {
        RunOutput output = new RunOutput(run, folder, listener);
        staff.previous()
                .students()
                .forEach(last -> output.results.put(last.student().id(), last));
        output.bases.putAll(staff.previous().bases());
        // Saves that the record was lost first, because the next step may remove the reports that show it.
        if (staff.previous().wasLost() && !staff.isEmpty()) {
            staff.previous().save(folder);
        }
        if (folder.hasLostItsJournal()) {
            output.remarks.add(
                    "The list of the grader's own files is damaged or gone, so the earlier reports were moved to "
                            + folder.setReportsAside() + ".");
        }
        List<Student> students = chosen.stream()
                .flatMap(work -> staff.teamOf(work.student()).stream())
                .toList();
        listener.started(run.batch(), students.size(), output.remarks(staff));
        output.reports.requireRoomFor(students);
        run.store().startWriting();
        return output;
    }

    void write(GradedSubmission graded) {
        Summary own = graded.summary();
        results.put(own.student().id(), own);
        bases.putAll(graded.bases());
        keepCommentedCode(graded);
        for (Student student : graded.team()) {
            Summary summary = own.sharedWith(student);
            listener.graded(summary, reports.writeStudent(graded.grade().sharedWith(student)));
        }
    }

    Pipeline.Result finish(StaffDecisions staff) throws IOException {
        List<Summary> all = staff.everyone().stream()
                .flatMap(work -> Stream.ofNullable(results.get(
                                staff.workOf(work.student().id()).student().id()))
                        .map(result -> result.sharedWith(work.student())))
                .toList();
        record(staff, all).save(folder);

        List<String> aboutTheRun = new ArrayList<>(List.of(run.grader().guards(run.workers())));
        aboutTheRun.addAll(run.grader().warnings());
        remarks.addAll(aboutTheRun);
        List<IdenticalFiles> copies = IdenticalFiles.among(
                all, run.assignment().sourcesOf("solution"), run.assignment().sourcesOf("starter"));
        ClassOverview overview = reports.writeClass(all, copies, remarks(staff));

        List<String> messages = new ArrayList<>(new Uploads(run.rubric(), run.settings(), folder)
                .write(run.batch().origin(), staff.everyone(), all, run.enrolment(), staff.teams()));
        staff.previous().forgotten(run.settings()).ifPresent(messages::add);
        messages.addAll(aboutTheRun);
        return new Pipeline.Result(
                overview, ScoreChanges.between(staff, run.rubric(), all), removeStale(all), messages);
    }

    private void keepCommentedCode(GradedSubmission graded) {
        try {
            if (graded.decisions().keySet().stream().anyMatch(row -> row.entry().line() != null)) {
                CommentedCode.keep(
                        folder, graded.summary().submission(), graded.files().sources());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> remarks(StaffDecisions staff) {
        return Stream.of(run.remarks(), new DecisionRemarks(run, staff).all(), remarks)
                .flatMap(List::stream)
                .toList();
    }

    private PreviousRun record(StaffDecisions staff, List<Summary> all) {
        Set<String> superseded = new HashSet<>(staff.previous().superseded());
        superseded.addAll(ClassRun.versionsIn(staff.previous().rules()));
        superseded.removeAll(ClassRun.versionsIn(run.rules()));
        // Seats go section by section, so that each section splits as evenly as the class does.
        Map<String, Integer> seats = new HashMap<>(staff.previous().seats());
        all.stream()
                .map(result -> result.student().id())
                .sorted(comparing(run::sectionOf))
                .forEachOrdered(id -> seats.putIfAbsent(id, seats.size()));
        return new PreviousRun(
                PreviousRun.FORMAT,
                PreviousRun.pointsOf(run.rubric()),
                PreviousRun.Setting.inForce(run.settings()),
                all,
                bases,
                run.rules(),
                run.request().command(),
                staff.handedIn(),
                all.size() < staff.everyone().size(),
                staff.toGrade().stream().collect(toMap(work -> work.student().id(), staff::inputsOf)),
                seats,
                superseded);
    }

    private List<String> removeStale(List<Summary> all) throws IOException {
        if (run.request().scope() != Request.Scope.CHANGED && run.request().student() == null) {
            run.store().removeUnused();
        }
        Set<String> staying = all.stream()
                .map(Summary::student)
                .filter(student -> !reports.hasWritten(student))
                .flatMap(student -> OutputPaths.all(student).stream())
                .collect(toSet());
        return folder.removeStale(file -> OutputPaths.OPTIONAL_FILES.contains(file)
                || ((file.startsWith("students/") || file.startsWith("staff/")) && !staying.contains(file)));
    }
}

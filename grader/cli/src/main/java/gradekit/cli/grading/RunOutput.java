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
import gradekit.cli.score.Grade;
import gradekit.cli.score.IdenticalFiles;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What a run writes: each student's reports as soon as they are known, and at the end the class's files. */
final class RunOutput {
    private final ClassRun run;
    private final PreviousRun last;
    private final OutputFolder folder;
    private final Pipeline.Listener listener;
    private final ReportWriter reports;
    private final Map<String, Summary> results = new ConcurrentHashMap<>();
    private final Map<String, DecisionBasis> bases = new ConcurrentHashMap<>();
    private final List<String> remarks = new ArrayList<>();

    /** Makes room for the reports of these submissions. Everyone else keeps the last run's result. */
    RunOutput(OutputFolder folder, StaffDecisions staff, List<Submission> chosen, Pipeline.Listener listener)
            throws IOException {
        this.run = staff.run();
        this.last = staff.previous();
        this.folder = folder;
        this.listener = listener;
        this.reports = new ReportWriter(
                folder, run.rubric(), run.settings().feedback(), run.request().has(Request.Flag.JUNIT));
        last.students().forEach(result -> results.put(result.id(), result));
        bases.putAll(last.bases());
        // Saves that the record was lost first, because the next step may remove the reports that show it.
        if (last.wasLost() && !staff.isEmpty()) {
            run.records().save(last, folder);
        }
        if (folder.hasLostItsJournal()) {
            remarks.add("The list of the grader's own files is damaged or gone, so the earlier reports were moved to "
                    + folder.setReportsAside() + ".");
        }
        List<Student> students = chosen.stream()
                .flatMap(work -> staff.teamOf(work.student()).stream())
                .toList();
        listener.started(run.batch(), students.size(), remarks(staff));
        reports.requireRoomFor(students);
        run.store().startWriting();
    }

    void write(GradedSubmission graded) {
        Summary own = graded.summary();
        bases.putAll(graded.bases());
        if (graded.ages().keySet().stream().anyMatch(decision -> decision.line() != null)) {
            CommentedCode.keep(folder, own.submission(), graded.files().sources());
        }
        for (Student student : graded.team()) {
            Grade grade = graded.grade().sharedWith(student);
            Summary summary =
                    student.equals(own.student()) ? own : Summary.of(grade, own.submission(), own.original(), true);
            results.put(student.id(), summary);
            listener.graded(summary, reports.writeStudent(grade));
        }
    }

    Pipeline.Result finish(StaffDecisions staff) throws IOException {
        List<Summary> all = staff.students().stream()
                .filter(student ->
                        results.containsKey(staff.workOf(student.id()).student().id()))
                .flatMap(student -> Stream.ofNullable(results.get(student.id())))
                .toList();
        run.records().save(record(staff, all), folder);

        List<String> aboutTheRun = new ArrayList<>(List.of(run.grader().guards(run.workers())));
        aboutTheRun.addAll(run.grader().warnings());
        remarks.addAll(aboutTheRun);
        List<IdenticalFiles> copies = IdenticalFiles.among(
                all, run.assignment().sourcesOf("solution"), run.assignment().sourcesOf("starter"));
        ClassOverview overview = reports.writeClass(all, copies, remarks(staff));

        List<String> messages = new ArrayList<>(new Uploads(run.rubric(), run.settings(), folder)
                .write(run.batch().origin(), staff.everyone(), all, run.enrolment(), staff.teams()));
        last.forgotten(run.settings()).ifPresent(messages::add);
        messages.addAll(aboutTheRun);
        return new Pipeline.Result(overview, ScoreChanges.between(staff, all), removeStale(all), messages);
    }

    private List<String> remarks(StaffDecisions staff) {
        return Stream.concat(new RunRemarks(run, staff).all().stream(), remarks.stream())
                .toList();
    }

    private PreviousRun record(StaffDecisions staff, List<Summary> all) {
        // Seats go section by section, so that each section splits as evenly as the class does.
        Map<String, Integer> seats = new HashMap<>(last.seats());
        all.stream()
                .map(Summary::id)
                .sorted(comparing(run::sectionOf))
                .forEachOrdered(id -> seats.putIfAbsent(id, seats.size()));
        return new PreviousRun(
                PreviousRun.FORMAT,
                PreviousRun.pointsOf(run.rubric()),
                PreviousRun.Setting.inForce(run.settings()),
                all,
                bases,
                run.rules().fingerprints(),
                run.request().command(),
                staff.handedIn(),
                all.size() < staff.everyone().size(),
                staff.toGrade().stream().collect(toMap(work -> work.student().id(), staff::inputsOf)),
                seats,
                run.rules().superseding(last));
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

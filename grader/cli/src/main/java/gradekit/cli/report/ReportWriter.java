package gradekit.cli.report;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import gradekit.cli.score.IdenticalFiles;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Puts a run's reports into the output folder. Each student's are written as soon as they are known. */
public final class ReportWriter {
    private final OutputFolder out;
    private final Rubric rubric;
    private final Feedback feedback;
    private final @Nullable JUnitXml junit;
    private final Set<Student> written = ConcurrentHashMap.newKeySet();

    public ReportWriter(OutputFolder out, Rubric rubric, Feedback feedback, boolean junit) {
        this.out = out;
        this.rubric = rubric;
        this.feedback = feedback;
        this.junit = junit ? new JUnitXml() : null;
    }

    /** Refuses, before any work is done, if a file of somebody else's is in the way. */
    public void requireRoomFor(List<Student> students) throws IOException {
        out.requireFree(OutputPaths.CLASS_FILES);
        out.requireFree(students.stream()
                .flatMap(student -> OutputPaths.all(student).stream())
                .toList());
    }

    /** Returns the report as the student sees it. */
    public StudentReport writeStudent(Grade grade) {
        Student student = grade.student();
        written.add(student);
        StudentReport report = StudentReport.of(rubric.title(), grade, feedback);
        try {
            out.write(OutputPaths.text(student), TextReport.render(report));
            out.write(OutputPaths.html(student), Pages.report(report));
            out.write(OutputPaths.json(student), ResultJson.render(report.grade()));
            if (feedback != Feedback.FULL) {
                out.write(OutputPaths.staffCopy(student), Pages.report(StudentReport.of(rubric.title(), grade)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (junit != null) {
            junit.add(report);
        }
        return report;
    }

    public boolean hasWritten(Student student) {
        return written.contains(student);
    }

    public ClassOverview writeClass(List<Summary> students, List<IdenticalFiles> copies, List<String> remarks)
            throws IOException {
        ClassOverview overview = new ClassOverview(rubric, students, feedback, copies, remarks);
        out.write(OutputPaths.GRADES, CsvReports.grades(overview));
        out.write(OutputPaths.REVIEW, CsvReports.review(overview));
        out.write(
                OutputPaths.INDEX, Pages.index(overview, Files.exists(out.root().resolve(Pages.SIMILAR))));
        if (junit != null) {
            out.write(OutputPaths.JUNIT, junit.text());
        }
        return overview;
    }
}

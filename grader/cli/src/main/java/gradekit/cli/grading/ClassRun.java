package gradekit.cli.grading;

import gradekit.cli.course.AdjustmentFiles;
import gradekit.cli.course.Ledger;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Feedback;
import gradekit.cli.report.Layout;
import gradekit.cli.report.Overview;
import gradekit.cli.report.Pages;
import gradekit.cli.report.ResultJson;
import gradekit.cli.report.Sheets;
import gradekit.cli.report.Story;
import gradekit.cli.report.TextReport;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Student;
import gradekit.cli.result.Summary;
import gradekit.cli.result.Work;
import gradekit.cli.score.Adjuster;
import gradekit.cli.score.Adjustment;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Grades a class and writes its files. Each student's reports are written as soon as they are known. */
public record ClassRun(Grader grader, Pool pool, OutputFolder out, Settings settings, List<Adjustment> adjustments) {

    /** Hears of each student, from any thread. The story and the report say no more than the student is told. */
    public interface Listener {
        void graded(Summary summary, Story story, String report);
    }

    /** Grades the chosen submissions. Everyone else keeps their result from the ledger, and their reports. */
    public Overview run(
            List<Submission> all, List<Submission> chosen, Ledger ledger, List<String> remarks, Listener listener)
            throws IOException, InterruptedException {
        out.requireFree(Layout.CLASS_FILES);
        out.requireFree(
                chosen.stream().flatMap(it -> Layout.all(it.student()).stream()).toList());

        List<Summary> graded = pool.map(chosen, (desk, submission) -> {
            Work work = submission.read();
            Grade grade = grader.grade(desk, submission.student(), work);
            return writeReports(adjusted(grade, work, submission, ledger), work, listener);
        });

        Map<String, Summary> latest = new HashMap<>();
        Stream.concat(ledger.students().stream(), graded.stream())
                .forEach(it -> latest.put(it.student().id(), it));
        List<Summary> students = all.stream()
                .map(it -> latest.get(it.student().id()))
                .filter(Objects::nonNull)
                .toList();
        Overview overview = new Overview(grader.rubric(), students, settings.feedback(), remarks);
        out.write(Layout.GRADES, Sheets.grades(overview));
        out.write(Layout.REVIEW, AdjustmentFiles.review(overview));
        out.write(Layout.INDEX, Pages.index(overview));
        ledger.saveNext(
                out,
                grader.rubric(),
                settings,
                students,
                graded.stream().flatMap(it -> rowsOf(it.student())).toList());
        return overview;
    }

    private Grade adjusted(Grade grade, Work work, Submission submission, Ledger ledger) {
        List<Adjustment> rows = rowsOf(grade.student()).map(ledger::pinned).toList();
        return Adjuster.adjust(grade, work.fingerprint(), submission.handin(), rows, settings.late());
    }

    private Stream<Adjustment> rowsOf(Student student) {
        return adjustments.stream().filter(row -> row.student().equals(student.id()));
    }

    private Summary writeReports(Grade grade, Work work, Listener listener) {
        Student student = grade.student();
        Summary summary = Summary.of(grade, work.fingerprint());
        Story story = Story.of(grader.rubric().title(), settings.feedback().apply(grade));
        String report = TextReport.of(story);
        try {
            out.write(Layout.text(student), report);
            out.write(Layout.html(student), Pages.report(story));
            out.write(Layout.json(student), ResultJson.of(story.grade()));
            if (settings.feedback() != Feedback.FULL && !summary.questions().isEmpty()) {
                out.write(Layout.staffCopy(student), Pages.report(Story.of(story.title(), grade)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        listener.graded(summary, story, report);
        return summary;
    }
}

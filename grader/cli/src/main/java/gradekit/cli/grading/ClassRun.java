package gradekit.cli.grading;

import gradekit.cli.intake.Batch;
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
import gradekit.cli.store.OutputFolder;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Grades a batch and writes its files. Each student's reports are written as soon as they are known. */
public record ClassRun(Grader grader, Pool pool, OutputFolder out, Feedback feedback) {

    public Overview run(Batch batch, Consumer<Summary> progress) throws IOException, InterruptedException {
        out.requireFree(List.of(Layout.INDEX, Layout.GRADES));
        out.requireFree(batch.submissions().stream()
                .flatMap(it -> Layout.all(it.student()).stream())
                .toList());

        List<Summary> students = pool.map(batch.submissions(), (desk, submission) -> {
            Summary summary = writeReports(grader.grade(desk, submission.student(), submission.read()));
            progress.accept(summary);
            return summary;
        });

        List<String> remarks = new ArrayList<>(batch.remarks());
        remarks.add(grader.guards(pool));
        Overview overview = new Overview(grader.rubric(), students, feedback, remarks);
        out.write(Layout.GRADES, Sheets.grades(overview));
        out.write(Layout.INDEX, Pages.index(overview));
        return overview;
    }

    private Summary writeReports(Grade grade) {
        Student student = grade.student();
        Summary summary = Summary.of(grade);
        Story story = Story.of(grader.rubric().title(), feedback.apply(grade));
        try {
            out.write(Layout.text(student), TextReport.of(story));
            out.write(Layout.html(student), Pages.report(story));
            out.write(Layout.json(student), ResultJson.of(story.grade()));
            if (feedback != Feedback.FULL && !summary.questions().isEmpty()) {
                out.write(Layout.staffCopy(student), Pages.report(Story.of(story.title(), grade)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return summary;
    }
}

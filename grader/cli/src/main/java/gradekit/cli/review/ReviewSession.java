package gradekit.cli.review;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.report.Pages;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The output folder under review. It keeps nothing of its own, so other graders and {@code grade.sh} may work there too. */
public record ReviewSession(Pipeline pipeline, Path out, Loader loader, ReportUpdater updater) {
    private static final Duration QUEUE_WAITS = Duration.ofSeconds(2);
    private static final Duration STATUS_WAITS = Duration.ofSeconds(30);

    public record LastRun(Rubric rubric, Request request) {}

    /** Reads the rubric and the settings that a saved command names, as they are now. */
    public interface Loader {
        LastRun load(List<String> command) throws IOException;
    }

    /** Returns how the reports stand, once they have caught up. */
    String status() throws InterruptedException {
        return Pages.render("review/status.jte", updater.await(STATUS_WAITS));
    }

    String show(View view, Form query, String grader) throws IOException, InterruptedException {
        if (view == View.QUEUE) {
            updater.await(QUEUE_WAITS);
        }
        PreviousRun last = PreviousRun.read(out);
        try (ClassRun run = open(last)) {
            ClassSnapshot desk = new ClassSnapshot(run, StaffDecisions.read(run, last));
            return render(view, desk, query, new PageFrame.Notice(grader, false, "", null, Map.of()));
        }
    }

    /** Saves a form, and returns the page with what came of it. */
    ReviewServer.Reply save(View view, Form query, Form form) throws IOException, InterruptedException {
        String grader = form.text("grader");
        // The decisions are read after the lock is taken, so that no other page's change is written over.
        try (FileChannel lock = FileChannel.open(
                out.resolve(OutputPaths.OWN).resolve("decisions.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
            lock.lock();
            PreviousRun last = PreviousRun.read(out);
            try (ClassRun run = open(last)) {
                ClassSnapshot desk = new ClassSnapshot(run, StaffDecisions.read(run, last));
                PageFrame.Notice notice;
                try {
                    Action.Done done = Action.perform(desk, query.get("id"), form, updater::expect);
                    desk = done.desk();
                    notice = new PageFrame.Notice(grader, false, done.text(), null, Map.of());
                } catch (Conflict conflict) {
                    notice = new PageFrame.Notice(
                            grader, true, String.valueOf(conflict.getMessage()), conflict.choice(), form.fields());
                } catch (BadInput | IOException refused) {
                    notice = new PageFrame.Notice(grader, true, "Not saved. " + refused.getMessage(), null, Map.of());
                }
                String page = render(view, desk, query, notice);
                updater.await(Duration.ZERO);
                return ReviewServer.Reply.html(notice.refused() ? 409 : 200, page);
            }
        }
    }

    private ClassRun open(PreviousRun last) throws IOException {
        LastRun now = loader.load(last.command());
        return pipeline.open(now.rubric, now.request);
    }

    private String render(View view, ClassSnapshot desk, Form query, PageFrame.Notice notice) {
        PreviousRun last = desk.staff().previous();
        PageFrame frame = new PageFrame(desk, query, notice, updater.whyOutdated(desk.run(), last));
        return switch (view) {
            case QUEUE -> Pages.render("review/queue.jte", new ReviewQueue(frame, desk, updater.results(last), query));
            case COMMENTS -> Pages.render("review/comments.jte", frame);
            case HISTORY -> Pages.render("review/history.jte", frame);
            case STUDENT -> {
                StudentState marking = StudentState.of(desk, query.get("id"));
                updater.noticed(marking.graded().summary(), last);
                ReviewQueue queue = new ReviewQueue(frame, desk, updater.results(last), query);
                yield Pages.render("review/student.jte", new StudentPage(frame, queue, marking));
            }
        };
    }
}

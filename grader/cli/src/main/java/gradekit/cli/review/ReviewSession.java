package gradekit.cli.review;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import gradekit.cli.course.History;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.report.Pages;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Fingerprint;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The output folder under review. It reads all afresh for each page, so other graders and {@code grade.sh} may work there too. */
public record ReviewSession(Pipeline pipeline, Path out, Loader loader, ReportUpdater updater) {
    private static final Duration QUEUE_WAITS = Duration.ofSeconds(2);
    private static final Duration STATUS_WAITS = Duration.ofSeconds(30);

    /** The pages. Each has its name in lower case as its address. */
    enum View {
        QUEUE,
        STUDENT,
        COMMENTS,
        HISTORY
    }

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
        PreviousRun last = pipeline.records().lastRun(out);
        try (ClassRun run = open(last)) {
            Form form = new Form(Map.of("grader", grader));
            return render(view, StaffDecisions.read(run, last), query, new PageFrame.Notice(form, false, "", null));
        }
    }

    /** Saves a form, and returns the page with what came of it. */
    ReviewServer.Reply save(View view, Form query, Form form) throws IOException, InterruptedException {
        // The decisions are read after the lock is taken, so that no other page's change is written over.
        try (FileChannel lock =
                FileChannel.open(out.resolve(OutputPaths.OWN).resolve("decisions.lock"), CREATE, WRITE)) {
            lock.lock();
            PreviousRun last = pipeline.records().lastRun(out);
            try (ClassRun run = open(last)) {
                StaffDecisions staff = StaffDecisions.read(run, last);
                PageFrame.Notice notice;
                try {
                    Saved saved = perform(staff, query.get("id"), form);
                    staff = saved.staff;
                    notice = new PageFrame.Notice(form, false, saved.text, null);
                } catch (Conflict conflict) {
                    notice = new PageFrame.Notice(
                            form, true, "Not saved yet, because it meets another change.", conflict.choice);
                } catch (BadInput | IOException refused) {
                    notice = new PageFrame.Notice(form, true, "Not saved. " + refused.getMessage(), null);
                }
                String page = render(view, staff, query, notice);
                updater.await(Duration.ZERO);
                return ReviewServer.Reply.html(notice.refused() ? 409 : 200, page);
            }
        }
    }

    /** The class after a change, and what to tell the grader. */
    private record Saved(StaffDecisions staff, String text) {}

    private Saved perform(StaffDecisions staff, String student, Form form) throws IOException {
        TomlFile.require(!form.grader().isEmpty(), "Type your name under \"Marking as\" first. Students will see it.");
        Action action = Action.of(form);
        // A form says how long the history was when its page was made, so the same id means the same form once more.
        Map<String, String> fields = new TreeMap<>(form.fields());
        fields.putIfAbsent("after", String.valueOf(staff.history().changes().size()));
        String id = Fingerprint.of(student + fields);
        if (staff.history().find(id).isPresent()) {
            return new Saved(staff, "That was saved already.");
        }
        Optional<StudentState> before =
                student.isEmpty() ? Optional.empty() : Optional.of(StudentState.of(staff, student));
        History.Change change = action.changeFor(staff, before, form).save(id, form.grader());

        Stream.concat(change.removed().stream(), change.added().stream()).forEach(row -> updater.expect(row.student()));
        before.ifPresent(known -> known.graded().team().forEach(member -> updater.expect(member.id())));
        StaffDecisions now = StaffDecisions.read(staff.run(), staff.previous());
        String effect = before.map(known -> action.effect(known, StudentState.of(now, known.id())))
                .orElse("");
        return new Saved(now, change.describe() + "." + effect);
    }

    private ClassRun open(PreviousRun last) throws IOException {
        LastRun now = loader.load(last.command());
        return pipeline.open(now.rubric, now.request);
    }

    private String render(View view, StaffDecisions staff, Form query, PageFrame.Notice notice) {
        PreviousRun last = staff.previous();
        PageFrame frame =
                new PageFrame(staff, query, notice, updater.whyOutdated(staff.run(), last), SharedComment.allIn(staff));
        return switch (view) {
            case QUEUE -> Pages.render("review/queue.jte", new ReviewQueue(frame, updater.results(last)));
            case COMMENTS -> Pages.render("review/comments.jte", frame);
            case HISTORY -> Pages.render("review/history.jte", frame);
            case STUDENT -> {
                StudentState student = StudentState.of(staff, query.get("id"));
                updater.noticed(student.graded().summary(), last);
                ReviewQueue queue = new ReviewQueue(frame, updater.results(last));
                yield Pages.render(
                        "review/student.jte",
                        new StudentPage(frame, queue, student, StudentReport.of("", student.grade())));
            }
        };
    }
}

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
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The output folder under review. Other graders and {@code grade.sh} may work there too, so each page reads it anew. */
public final class ReviewSession implements Closeable {
    private static final Duration QUEUE_WAITS = Duration.ofSeconds(2);
    private static final Duration STATUS_WAITS = Duration.ofSeconds(30);

    private final Pipeline pipeline;
    private final Path out;
    private final Loader loader;
    private final ReportUpdater updater;
    private @Nullable ClassRun shownClass;
    private List<Object> shownInputs = List.of();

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

    public ReviewSession(Pipeline pipeline, Path out, Loader loader, ReportUpdater updater) {
        this.pipeline = pipeline;
        this.out = out;
        this.loader = loader;
        this.updater = updater;
    }

    /** Returns how the reports stand, once they have caught up. */
    String status() throws InterruptedException {
        return Pages.render("review/status.jte", updater.await(STATUS_WAITS));
    }

    String show(View view, Form query, String grader) throws IOException, InterruptedException {
        if (view == View.QUEUE) {
            updater.await(QUEUE_WAITS);
        }
        close();
        return render(view, read(), query, new PageFrame.Notice(new Form(Map.of("grader", grader)), false, "", null));
    }

    /** Saves a form, and returns the page with what came of it. */
    ReviewServer.Reply save(View view, Form query, Form form) throws IOException, InterruptedException {
        // The decisions are read after the lock is taken, so that no other page's change is written over.
        try (FileChannel lock =
                FileChannel.open(out.resolve(OutputPaths.OWN).resolve("decisions.lock"), CREATE, WRITE)) {
            lock.lock();
            StaffDecisions staff = read();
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

    @Override
    public void close() throws IOException {
        if (shownClass != null) {
            shownClass.close();
            shownClass = null;
        }
    }

    /**
     * Reads the decisions. A save goes on with the class that its page was made from, unless that has visibly changed,
     * because listing a large class and matching it with the gradebook would be much of its work.
     */
    private StaffDecisions read() throws IOException {
        PreviousRun last = pipeline.records().lastRun(out);
        LastRun now = loader.load(last.command());
        File download = now.request.input().toFile();
        List<Object> inputs =
                List.of(now, last.rules(), last.inputs().keySet(), download.lastModified(), download.length());
        ClassRun run = shownClass;
        if (run == null || !inputs.equals(shownInputs)) {
            close();
            run = pipeline.open(now.rubric, now.request);
            shownClass = run;
            shownInputs = inputs;
        }
        return StaffDecisions.read(run, last);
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
        StaffDecisions now = action.changeFor(staff, before, form).save(id, form.grader());

        History.Change change = now.history().find(id).orElseThrow();
        Stream.concat(change.removed().stream(), change.added().stream()).forEach(row -> updater.expect(row.student()));
        before.ifPresent(known -> known.graded().team().forEach(member -> updater.expect(member.id())));
        String effect = before.map(known -> action.effect(known, StudentState.of(now, known.id())))
                .orElse("");
        return new Saved(now, change.describe() + "." + effect);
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
                StudentReport report = StudentReport.of("", student.grade());
                yield Pages.render("review/student.jte", new StudentPage(frame, queue, student, report));
            }
        };
    }
}

package gradekit.cli.review;

import gradekit.cli.course.PreviousRun;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Staff;
import gradekit.cli.report.Overview;
import gradekit.cli.report.Pages;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The review page's addresses: two that show something, and some that change something. */
final class Routes {
    private final Course course;
    private final Deque<Edit> done = new ArrayDeque<>();
    private String fault = "";

    Routes(Course course) {
        this.course = course;
    }

    void refresh() {
        try {
            course.refresh();
            fault = "";
        } catch (IOException | RuntimeException e) {
            fault = "The reports could not be brought up to date: " + e.getMessage();
        }
    }

    ReviewServer.Reply get(String page, Form query, String grader) throws IOException {
        if (!Set.of("", "queue", "student").contains(page)) {
            return new ReviewServer.Reply(404, "There is no such page.");
        }
        // Only the timer repeats an attempt that has failed, so that no page waits for another run's lock.
        if (course.hasNews()) {
            refresh();
        }
        return show(query, frame(query, grader, course.problem() + fault, "queue", Map.of()));
    }

    ReviewServer.Reply post(String action, Form query, Form form, String grader) throws IOException {
        Form next;
        try {
            next = query.with("id", change(action, query, form, grader));
        } catch (Actions.Conflict conflict) {
            return show(query, frame(query, grader, String.valueOf(conflict.getMessage()), action, form.fields()));
        } catch (BadInput refused) {
            String typed = form.get("reason").isBlank() ? "" : " You had written: " + form.get("reason");
            return show(query, frame(query, grader, "Not saved: " + refused.getMessage() + typed, action, Map.of()));
        }
        refresh();
        return new ReviewServer.Reply(303, "student?" + next.encoded());
    }

    // Returns whose grade it was. The decisions are read after the lock is taken, so that none is written over.
    private String change(String action, Form query, Form form, String grader) throws IOException {
        Closeable lock = course.lock();
        try (lock;
                ClassRun run = course.open()) {
            Staff staff = Staff.read(run, PreviousRun.read(course.out()));
            if (action.equals("undo")) {
                TomlFile.require(!done.isEmpty(), "There is nothing to undo.");
                Edit last = done.pop();
                last.reversed().apply(staff);
                return last.student().id();
            }
            Edit edit = new Actions(Marking.of(run, staff, query.get("id")), grader, course.out(), form).edit(action);
            edit.apply(staff);
            done.push(edit);
            return edit.student().id();
        }
    }

    private Frame frame(Form query, String grader, String notice, String action, Map<String, String> retry) {
        String last = done.stream()
                .findFirst()
                .map(it -> it.what()
                        + (it.student().id().equals(query.get("id"))
                                ? ""
                                : " for " + it.student().name()))
                .orElse("");
        return new Frame(grader, query.encoded(), last, notice, action, retry);
    }

    private ReviewServer.Reply show(Form query, Frame frame) throws IOException {
        try (ClassRun run = course.open()) {
            Staff staff = Staff.read(run, PreviousRun.read(course.out()));
            List<Summary> students = staff.previous().students();
            ReviewQueue queue = new ReviewQueue(
                    run.rubric(),
                    students,
                    id -> run.enrolment().map(it -> it.sectionOf(id)).orElse(""),
                    query);
            String tally = new Overview(run.rubric(), students, Feedback.FULL, List.of(), List.of()).tally();
            if (query.get("id").isEmpty()) {
                return new ReviewServer.Reply(
                        200,
                        Pages.render(
                                "review/queue.jte",
                                new QueuePage(frame, run.rubric().title(), tally, queue)));
            }
            Marking marking = Marking.of(run, staff, query.get("id"));
            course.catchUp(marking);
            return new ReviewServer.Reply(
                    200, Pages.render("review/student.jte", new StudentPage(frame, queue, marking)));
        }
    }
}

package gradekit.cli.review;

import static java.util.Comparator.comparing;

import gradekit.cli.course.History;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Student;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What all pages show: who is marking, what came of their last form, and what the class has in common.
 *
 * @param query the page's address, with the queue's filter
 * @param warning why the page writes no reports; empty if it does
 * @param comments those that any grader has used, the commonest first, each with its uses
 */
public record PageFrame(
        StaffDecisions staff, Form query, Notice notice, String warning, Map<SharedComment, List<Decision>> comments) {
    private static final int MOST_CHANGES_SHOWN = 300;
    private static final DateTimeFormatter TIME = LateRule.TIME.withZone(ZoneId.systemDefault());

    /** What came of a form. One that has met a conflict is shown again, so that it can be sent once more. */
    public record Notice(Form form, boolean refused, String text, Conflict.@Nullable Choice conflict) {}

    public ClassRun run() {
        return staff.run();
    }

    /** Returns the address of a page, with the queue's filter. */
    public String link(String page, String student) {
        return page + "?" + query.with("id", student).encoded();
    }

    /** Returns this grader's last change, if it can be reversed. Keys never reach an older one, so a second press is safe. */
    public Optional<History.Change> lastChange() {
        return staff.history().changes().stream()
                .filter(change -> change.grader().equalsIgnoreCase(notice.form.grader()))
                .reduce((earlier, later) -> later)
                .filter(staff.history()::isReversible);
    }

    /** Returns the latest changes by anyone, newest first. */
    public List<History.Change> latestChanges() {
        List<History.Change> changes = new ArrayList<>(staff.history().changes());
        Collections.reverse(changes);
        return changes.subList(0, Math.min(changes.size(), MOST_CHANGES_SHOWN));
    }

    public static String timeOf(History.Change change) {
        return TIME.format(Instant.parse(change.time()));
    }

    /** Lists the rows that a change has removed and added. */
    public static List<String> rowsOf(History.Change change) {
        Stream<String> removed = change.removed().stream().map(row -> "\u2212 " + row.text());
        Stream<String> added = change.added().stream().map(row -> "+ " + row.text());
        return Stream.concat(removed, added).distinct().toList();
    }

    public List<Student> studentsWith(SharedComment comment) {
        return comments.getOrDefault(comment, List.of()).stream()
                .map(row -> staff.student(row.student()))
                .distinct()
                .toList();
    }

    /** Returns what a comment can take points from, the likeliest first. */
    public List<String> deductible() {
        return run().scoredTopics().stream()
                .sorted(comparing((String id) -> !run().isManual(id)).thenComparing(id -> !id.equals(Decision.TOTAL)))
                .toList();
    }
}

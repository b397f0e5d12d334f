package gradekit.cli.review;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.History;
import gradekit.cli.score.AppliedDecisions;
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
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all pages show: who is marking, what came of their last form, and what the class has in common. */
public final class PageFrame {
    private static final int MOST_CHANGES_SHOWN = 300;
    private static final DateTimeFormatter TIME = LateRule.TIME.withZone(ZoneId.systemDefault());

    private final ClassSnapshot desk;
    private final Form query;
    private final Notice notice;
    private final String warning;
    private final Map<SharedComment, List<Decision>> comments;

    /**
     * What came of a form.
     *
     * @param fields those of a form that has met a conflict, to send again
     */
    public record Notice(
            String grader,
            boolean refused,
            String text,
            Conflict.@Nullable Choice conflict,
            Map<String, String> fields) {}

    /** A change in the history. It has a button if it can be undone or redone. */
    public record Past(String id, String time, String grader, String text, List<String> rows, String button) {}

    public record Option(String id, String title) {}

    PageFrame(ClassSnapshot desk, Form query, Notice notice, String warning) {
        this.desk = desk;
        this.query = query;
        this.notice = notice;
        this.warning = warning;
        this.comments = SharedComment.allIn(desk.staff());
    }

    public String title() {
        return desk.run().rubric().title();
    }

    public Notice notice() {
        return notice;
    }

    public String warning() {
        return warning;
    }

    /** Returns the address of a page, with the queue's filter. */
    public String link(String page, String student) {
        return page + "?" + query.with("id", student).encoded();
    }

    public int historyLength() {
        return desk.staff().history().changes().size();
    }

    /** Returns this grader's last change, if it can be reversed. A key never reaches further, so a second press is safe. */
    public Optional<History.Change> lastChange() {
        History history = desk.staff().history();
        return history.changes().stream()
                .filter(change -> change.grader().equalsIgnoreCase(notice.grader))
                .reduce((earlier, later) -> later)
                .filter(history.reversible()::contains);
    }

    /** Returns the latest changes by anyone, newest first. */
    public List<Past> history() {
        List<History.Change> changes = new ArrayList<>(desk.staff().history().changes());
        Collections.reverse(changes);
        Set<String> reversible = desk.staff().history().reversible().stream()
                .map(History.Change::id)
                .collect(toSet());
        return changes.stream()
                .limit(MOST_CHANGES_SHOWN)
                .map(change -> new Past(
                        change.id(),
                        TIME.format(Instant.parse(change.time())),
                        change.grader(),
                        describe(change),
                        Stream.concat(
                                        change.removed().stream().map(row -> "\u2212 " + row.text()),
                                        change.added().stream().map(row -> "+ " + row.text()))
                                .distinct()
                                .toList(),
                        reversible.contains(change.id()) ? verbFor(change) : ""))
                .toList();
    }

    public static String verbFor(History.Change change) {
        return change.isUndo() ? "Redo" : "Undo";
    }

    /** Returns the comments that any grader has used, the commonest first. */
    public List<SharedComment> comments() {
        return List.copyOf(comments.keySet());
    }

    public List<Student> studentsWith(SharedComment comment) {
        return comments.getOrDefault(comment, List.of()).stream()
                .map(row -> desk.staff().student(row.entry().student()))
                .distinct()
                .toList();
    }

    /** Returns what a comment can take points from, the likeliest first. */
    public List<Option> deductible() {
        return desk.scored().stream()
                .sorted(comparing((String id) -> !desk.isManual(id))
                        .thenComparing(id -> !id.equals(AppliedDecisions.TOTAL)))
                .map(id -> new Option(id, SavedRow.titleOf(id, desk.run().rubric())))
                .toList();
    }

    static String describe(History.Change change) {
        if (change.reverses().isEmpty()) {
            return "Saved " + change.what();
        }
        return (change.isUndo() ? "Undid " : "Redid ") + change.what();
    }
}

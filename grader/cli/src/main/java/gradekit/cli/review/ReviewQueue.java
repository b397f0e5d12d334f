package gradekit.cli.review;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import gradekit.cli.course.NameNormalizer;
import gradekit.cli.report.ClassOverview;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Question;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What needs a person, with one entry for one cause. Real problems come before routine marking. */
public final class ReviewQueue {
    private final PageFrame frame;
    private final Form filter;
    private final List<Summary> students;
    private final List<Entry> entries = new ArrayList<>();

    public enum Show {
        OPEN("all that needs a person"),
        PROBLEMS("problems only"),
        MARKING("marking only"),
        EVERYONE("every student");

        public final String label;

        Show(String label) {
            this.label = label;
        }
    }

    public record Entry(Summary student, String cause, boolean routine) {}

    ReviewQueue(PageFrame frame, List<Summary> students) {
        this.frame = frame;
        this.filter = frame.query();
        this.students = students;
        String wanted = plain(filter.get("find"));
        students.stream()
                .filter(this::isInShare)
                .flatMap(this::entriesOf)
                .filter(entry -> wanted.isEmpty()
                        || plain(entry.student.student().label() + entry.student.status() + entry.cause)
                                .contains(wanted))
                .forEach(entries::add);
        if (show() != Show.EVERYONE) {
            entries.sort(comparing(Entry::routine)
                    .thenComparing(entry -> !entry.routine && entry.student.status() == Status.GRADED));
        }
    }

    /** Groups a student's questions by what caused them. All manual criteria are one cause, which comes last. */
    static List<List<Question>> causes(Summary student) {
        return List.copyOf(student.questions().stream()
                .sorted(comparing(question -> question.kind() == Question.Kind.MANUAL))
                .collect(
                        groupingBy(question -> List.of(question.kind(), question.text()), LinkedHashMap::new, toList()))
                .values());
    }

    public PageFrame frame() {
        return frame;
    }

    public List<Entry> entries() {
        return entries;
    }

    public String headline() {
        if (!partExists()) {
            return "There is no part " + part() + " of " + parts();
        }
        long count = waiting().size();
        String who = count + (count == 1 ? " student" : " students");
        if (show() == Show.EVERYONE) {
            return who;
        }
        return count == 0 ? "Nothing is left to review here" : who + " to review";
    }

    /** Says how the whole class stands, so that an empty share does not pass for a finished class. */
    public String tally() {
        ClassOverview overview = new ClassOverview(frame.run().rubric(), students, Feedback.FULL, List.of(), List.of());
        return "The whole class has " + overview.needingAPerson().size() + " left to review (" + overview.tally()
                + ").";
    }

    public Show show() {
        return EnumUtils.getEnum(Show.class, filter.get("show"), Show.OPEN);
    }

    public int parts() {
        return NumberUtils.toInt(filter.get("of"), 1);
    }

    public int part() {
        return NumberUtils.toInt(filter.get("part"), 1);
    }

    public List<String> sections() {
        return students.stream()
                .map(result -> frame.run().sectionOf(result.id()))
                .filter(section -> !section.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the link to the next or the previous student. One who has just been settled still has a place in the class. */
    public String neighbour(String id, int step) {
        List<String> waiting = waiting();
        List<String> order = students.stream().map(Summary::id).toList();
        Set<String> after = Set.copyOf(order.subList(order.indexOf(id) + 1, order.size()));
        int later = IntStream.range(0, waiting.size())
                .filter(i -> after.contains(waiting.get(i)))
                .findFirst()
                .orElse(0);
        int next = waiting.contains(id) ? waiting.indexOf(id) + step : later + Math.min(0, step);
        return next >= 0 && next < waiting.size() ? frame.link("student", waiting.get(next)) : frame.link("queue", "");
    }

    private List<String> waiting() {
        return entries.stream().map(entry -> entry.student.id()).distinct().toList();
    }

    private boolean partExists() {
        return part() >= 1 && part() <= parts();
    }

    // A student's seat never changes, so a late hand-in moves nobody to another grader's part.
    private boolean isInShare(Summary result) {
        String id = result.id();
        return partExists()
                && frame.staff().previous().seats().getOrDefault(id, 0) % parts() == part() - 1
                && List.of("", frame.run().sectionOf(id)).contains(filter.get("section"));
    }

    private Stream<Entry> entriesOf(Summary student) {
        if (show() == Show.EVERYONE) {
            return Stream.of(new Entry(student, String.join(" ", student.reasons()), false));
        }
        return causes(student).stream()
                .map(cause -> entryOf(student, cause))
                .filter(entry -> show() == Show.OPEN || entry.routine == (show() == Show.MARKING));
    }

    private Entry entryOf(Summary student, List<Question> cause) {
        if (cause.get(0).kind() != Question.Kind.MANUAL) {
            return new Entry(student, cause.get(0).text(), false);
        }
        String titles = cause.stream()
                .map(question -> frame.run().titleOf(question.criterion()))
                .collect(joining(", "));
        return new Entry(student, "To mark: " + titles, true);
    }

    private static String plain(String text) {
        return NameNormalizer.fold(StringUtils.stripAccents(text));
    }
}

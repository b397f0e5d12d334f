package gradekit.cli.review;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.Spelling;
import gradekit.cli.score.Question;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What needs a person, with one entry for one cause. Real problems come before routine marking. */
public final class ReviewQueue {
    private final Form filter;
    private final List<Summary> students;
    private final UnaryOperator<String> sectionOf;
    private final List<Entry> entries = new ArrayList<>();

    public enum Show {
        OPEN("all that needs a person"),
        PROBLEMS("problems only"),
        MARKING("marking only"),
        EVERYONE("every student");

        private final String label;

        Show(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public record Entry(Summary student, String cause, boolean routine) {}

    ReviewQueue(Rubric rubric, List<Summary> students, UnaryOperator<String> sectionOf, Form filter) {
        this.filter = filter;
        this.students = students;
        this.sectionOf = sectionOf;
        for (int i = part() - 1; i < students.size(); i += parts()) {
            Summary student = students.get(i);
            if (section().isEmpty()
                    || section().equals(sectionOf.apply(student.student().id()))) {
                entriesOf(student, rubric)
                        .filter(it -> Spelling.fold(StringUtils.stripAccents(
                                        student.student().label() + student.status() + it.cause))
                                .contains(Spelling.fold(StringUtils.stripAccents(find()))))
                        .forEach(entries::add);
            }
        }
        if (show() != Show.EVERYONE) {
            entries.sort(
                    comparing(Entry::routine).thenComparing(it -> !it.routine && it.student.status() == Status.GRADED));
        }
    }

    /** Groups a student's questions by what caused them. All manual criteria are one cause. */
    static Map<String, List<Question>> causes(Summary student) {
        Map<String, List<Question>> causes = new LinkedHashMap<>();
        student.questions().stream()
                .sorted(comparing(it -> it.kind() == Question.Kind.MANUAL))
                .forEach(it -> causes.computeIfAbsent(
                                it.kind() == Question.Kind.MANUAL ? "" : it.text(), unused -> new ArrayList<>())
                        .add(it));
        return causes;
    }

    public List<Entry> entries() {
        return entries;
    }

    public String headline() {
        long count = entries.stream().map(Entry::student).distinct().count();
        String who = count + (count == 1 ? " student" : " students");
        return show() == Show.EVERYONE ? who : count == 0 ? "Nothing is left to review here" : who + " to review";
    }

    public Show show() {
        return EnumUtils.getEnum(Show.class, filter.get("show"), Show.OPEN);
    }

    public String find() {
        return filter.get("find");
    }

    public int parts() {
        return Math.min(10_000, Math.max(1, NumberUtils.toInt(filter.get("of"))));
    }

    public int part() {
        return Math.min(parts(), Math.max(1, NumberUtils.toInt(filter.get("part"))));
    }

    public String section() {
        return filter.get("section");
    }

    public List<String> sections() {
        return students.stream()
                .map(it -> sectionOf.apply(it.student().id()))
                .filter(it -> !it.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    public String query() {
        return filter.with("id", "").encoded();
    }

    public String link(Summary student) {
        return "student?" + filter.with("id", student.student().id()).encoded();
    }

    /** Returns the link to the next or the previous student. One who has just been settled still has a place in the class. */
    public String neighbour(String id, int step) {
        List<Summary> waiting = entries.stream().map(Entry::student).distinct().toList();
        int at = waiting.stream().map(it -> it.student().id()).toList().indexOf(id);
        List<String> order = students.stream().map(it -> it.student().id()).toList();
        int later = IntStream.range(0, waiting.size())
                .filter(i -> order.indexOf(waiting.get(i).student().id()) > order.indexOf(id))
                .findFirst()
                .orElse(0);
        int next = at < 0 ? later + Math.min(0, step) : at + step;
        return next >= 0 && next < waiting.size() ? link(waiting.get(next)) : "queue?" + query();
    }

    private Stream<Entry> entriesOf(Summary student, Rubric rubric) {
        if (show() == Show.EVERYONE) {
            return Stream.of(new Entry(student, String.join(" ", student.reasons()), false));
        }
        return causes(student).entrySet().stream()
                .map(it -> new Entry(
                        student,
                        it.getKey().isEmpty() ? "To mark: " + titles(it.getValue(), rubric) : it.getKey(),
                        it.getKey().isEmpty()))
                .filter(it -> show() == Show.OPEN || it.routine == (show() == Show.MARKING));
    }

    private static String titles(List<Question> questions, Rubric rubric) {
        return rubric.criteria().stream()
                .filter(it -> questions.stream()
                        .anyMatch(question -> question.criterion().equals(it.id())))
                .map(Rubric.Criterion::title)
                .collect(joining(", "));
    }
}

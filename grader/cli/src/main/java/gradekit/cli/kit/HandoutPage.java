package gradekit.cli.kit;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.grading.Grader;
import gradekit.cli.score.Points;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An exercise's page for students, read for the claims that can be checked. */
record HandoutPage(Exercise exercise, List<Rubric.Criterion> criteria, String text) {

    private static final Pattern ROW = Pattern.compile("(?m)^\\|\\s*(?:`([^`]+)`|(Total))\\s*\\|\\s*([0-9.]+)\\s*\\|");
    private static final Pattern CALL = Pattern.compile("(?m)^(\\S.*?);?\\s*// returns (.+)$");
    private static final Pattern DIALOGUE = Pattern.compile("(?s)<pre>\n(.*?)</pre>");
    private static final Pattern TYPED = Pattern.compile("<b>(.*?)</b>");
    private static final String EXAMPLE =
            "class Example { public static void main(String[] a) { System.out.print(%s); } }";

    boolean hasTable() {
        return ROW.matcher(text).find();
    }

    /** Returns the exercise's points, without any bonus. */
    String total() {
        return Points.text(Points.sum(criteria, criterion -> criterion.bonus() ? BigDecimal.ZERO : criterion.points()));
    }

    boolean hasExamples() {
        return CALL.matcher(text).find() || DIALOGUE.matcher(text).find();
    }

    /** Complains of each word of the rubric's rules that the page lacks. */
    List<String> unstated(List<String> keywords) {
        return keywords.stream()
                .filter(word -> !text.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT)))
                .map(word -> "the rubric has a rule about \"" + word + "\", which the page does not mention")
                .toList();
    }

    /** Compares the table of points with the rubric. */
    List<String> tableSurprises() {
        Map<String, String> stated = new TreeMap<>();
        ROW.matcher(text).results().forEach(row -> stated.put(requireNonNullElse(row.group(1), "Total"), row.group(3)));

        Map<String, String> actual = new TreeMap<>();
        criteria.forEach(criterion -> actual.put(criterion.id(), Points.text(criterion.points())));
        if (stated.containsKey("Total")) {
            actual.put("Total", total());
        }
        return Stream.concat(stated.keySet().stream(), actual.keySet().stream())
                .distinct()
                .filter(id -> !Objects.equals(stated.get(id), actual.get(id)))
                .map(id -> id + " is " + stated.getOrDefault(id, "absent") + " on the page, and "
                        + actual.getOrDefault(id, "absent") + " in the rubric")
                .toList();
    }

    /** Runs each {@code call // returns value} and each {@code <pre>} dialogue on the solution. */
    List<String> exampleSurprises(Grader grader, Workers.Slot slot, List<Source> solution) {
        List<String> surprises = new ArrayList<>();
        for (MatchResult call : CALL.matcher(text).results().toList()) {
            List<Source> sources = new ArrayList<>(solution);
            sources.add(0, new Source("Example.java", EXAMPLE.formatted(call.group(1))));
            String shown = grader.play(slot, exercise.withClass("Example"), sources, List.of());
            if (!shown.equals(call.group(2).strip())) {
                surprises.add(call.group(1) + " gives \"" + shown + "\", not " + call.group(2));
            }
        }
        for (MatchResult dialogue : DIALOGUE.matcher(text).results().toList()) {
            List<String> typed = TYPED.matcher(dialogue.group(1))
                    .results()
                    .map(line -> line.group(1))
                    .toList();
            String shown = grader.play(slot, exercise, solution, typed);
            if (!shown.equals(TYPED.matcher(dialogue.group(1)).replaceAll("$1"))) {
                surprises.add("for the input " + typed + ", the page's dialogue is not what the main of "
                        + exercise.className() + " shows"
                        + (shown.isBlank()
                                ? ", which is nothing. If another class has main, set class to that in the rubric"
                                : ":\n" + shown.indent(12).stripTrailing()));
            }
        }
        return surprises;
    }
}

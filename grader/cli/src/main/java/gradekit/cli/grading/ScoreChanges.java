package gradekit.cli.grading;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.cli.score.Points;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a student's result differs from the last run's. */
record ScoreChanges(Summary old, Summary now) {
    /** Says whose result has changed and why, with the largest decrease first. */
    static Map<String, String> between(StaffDecisions staff, Rubric rubric, List<Summary> results) {
        boolean sameRubric = staff.previous().hadPointsOf(rubric);
        Map<String, String> lines = new LinkedHashMap<>();
        results.stream()
                .flatMap(now -> staff.lastResultOf(now.student().id()).map(old -> new ScoreChanges(old, now)).stream())
                .filter(change -> !result(change.old).equals(result(change.now)))
                .sorted(comparing(change -> scoreOf(change.now).subtract(scoreOf(change.old))))
                .forEach(change -> lines.put(change.now.student().id(), change.describe(rubric, sameRubric)));
        return lines;
    }

    private String describe(Rubric rubric, boolean sameRubric) {
        List<String> causes = new ArrayList<>();
        if (!old.submission().equals(now.submission()) || !old.original().equals(now.original())) {
            causes.add("new submission");
        }
        if (!old.decisions().equals(now.decisions())) {
            causes.add("adjustments or lateness");
        }
        if (!old.slips().equals(now.slips()) || old.slipCost().compareTo(now.slipCost()) != 0) {
            causes.add("slips");
        }
        if (causes.isEmpty() || !sameRubric) {
            causes.add(sameRubric ? "the checks or limits" : "the rubric");
        }
        String criteria = rubric.criteria().stream()
                .map(Rubric.Criterion::id)
                .filter(id ->
                        !text(old.points().get(id)).equals(text(now.points().get(id))))
                .limit(4)
                .map(id -> "; " + id + " " + text(old.points().get(id)) + " -> "
                        + text(now.points().get(id)))
                .collect(joining());
        return now.student().id() + ": " + result(old) + " -> " + result(now) + " (" + String.join(", ", causes)
                + criteria + ")";
    }

    private static String result(Summary it) {
        return it.score() == null ? it.status().toString() : text(it.score());
    }

    private static BigDecimal scoreOf(Summary it) {
        return requireNonNullElse(it.score(), BigDecimal.ZERO);
    }

    private static String text(@Nullable BigDecimal points) {
        return points == null ? "open" : Points.text(points);
    }
}

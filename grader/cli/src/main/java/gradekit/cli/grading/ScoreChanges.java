package gradekit.cli.grading;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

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
    private static final int MOST_CRITERIA = 4;

    /** Says whose result has changed and why, with the largest decrease first. */
    static Map<String, String> between(StaffDecisions staff, List<Summary> results) {
        Rubric rubric = staff.run().rubric();
        boolean sameRubric = staff.previous().hadPointsOf(rubric);
        Map<String, String> lines = new LinkedHashMap<>();
        results.stream()
                .flatMap(now -> staff.lastResultOf(now.id()).map(old -> new ScoreChanges(old, now)).stream())
                .filter(change -> !result(change.old).equals(result(change.now)))
                .sorted(comparing(change -> scoreOf(change.now).subtract(scoreOf(change.old))))
                .forEach(change -> lines.put(change.now.id(), change.describe(rubric, sameRubric)));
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
        List<String> criteria = new ArrayList<>();
        for (Rubric.Criterion criterion : rubric.criteria()) {
            String before = text(old.points().get(criterion.id()));
            String after = text(now.points().get(criterion.id()));
            if (!before.equals(after) && criteria.size() < MOST_CRITERIA) {
                criteria.add("; " + criterion.id() + " " + before + " -> " + after);
            }
        }
        return now.id() + ": " + result(old) + " -> " + result(now) + " (" + String.join(", ", causes)
                + String.join("", criteria) + ")";
    }

    private static String result(Summary summary) {
        return summary.score() == null ? summary.status().toString() : text(summary.score());
    }

    private static BigDecimal scoreOf(Summary summary) {
        return requireNonNullElse(summary.score(), BigDecimal.ZERO);
    }

    private static String text(@Nullable BigDecimal points) {
        return points == null ? "open" : Points.text(points);
    }
}

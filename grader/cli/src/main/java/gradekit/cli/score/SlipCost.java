package gradekit.cli.score;

import gradekit.harness.outcome.SourceLine;
import gradekit.harness.slips.Slip;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A slip, with what it costs in an exercise.
 *
 * @param exercise the exercise's id
 */
public record SlipCost(String exercise, Slip slip, BigDecimal cost) {

    /**
     * Lowers the costs in each exercise to what its edits have won, so that no student is worse off for them. Edits
     * win nothing in a criterion whose score a person has set.
     */
    static List<SlipCost> capped(List<SlipCost> slips, List<CriterionScore> criteria) {
        Map<String, BigDecimal> won = new HashMap<>();
        criteria.forEach(score -> won.merge(score.exerciseId(), score.wonByEdits(), BigDecimal::add));
        List<SlipCost> capped = new ArrayList<>();
        for (SlipCost full : slips) {
            BigDecimal left = won.getOrDefault(full.exercise, BigDecimal.ZERO);
            BigDecimal cost = full.cost.min(left).max(BigDecimal.ZERO);
            won.put(full.exercise, left.subtract(cost));
            capped.add(new SlipCost(full.exercise, full.slip, cost));
        }
        return capped;
    }

    /** Returns the first line that the edit changes, unless the student is not told it. */
    public Optional<SourceLine> line() {
        return slip.changes().stream().map(Slip.Change::line).findFirst();
    }
}

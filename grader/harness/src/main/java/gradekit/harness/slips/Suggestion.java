package gradekit.harness.slips;

import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * An edit that helps, but earns no points. Staff see a blind one, and may accept it. Any other fixes a known mistake
 * that is too small to be a slip, and the student is told of it.
 *
 * @param gain what accepting it adds to the score: the points that the edit wins, less what its slip costs
 * @param fixes the checks of the criteria that pass in full only with the edit
 */
public record Suggestion(Slip slip, BigDecimal gain, List<String> fixes) {
    public boolean goesToStaff() {
        return slip.blind();
    }

    /** Returns what the student is told under these criteria. */
    public Mistake asMistake(List<String> criteria) {
        SourceLine line = slip.changes().get(0).line();
        String explanation = "Look at " + line.file() + ", line " + line.number() + ": "
                + StringUtils.uncapitalize(slip.title()) + ". More checks pass once that is corrected.";
        return new Mistake(slip.title(), slip.title(), explanation, criteria);
    }
}

package gradekit.harness.slips;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;

/**
 * An edit that helps, but earns no points. Staff see a blind one, and may accept it. Any other fixes a known mistake
 * that is too small to be a slip, and the student is told of it.
 *
 * @param gain what accepting it adds to the score: the points that the edit wins, less what its slip costs
 */
public record Suggestion(Slip slip, BigDecimal gain) {
    public boolean goesToStaff() {
        return slip.blind();
    }

    /** Returns what the student is told. */
    public String asNote() {
        SourceLine line = slip.changes().get(0).line();
        return "Look at " + line.file() + ", line " + line.number() + ": " + StringUtils.uncapitalize(slip.title())
                + ". More checks pass once that is corrected.";
    }
}

package gradekit.harness.slips;

import java.math.BigDecimal;

/**
 * An edit that helps, on evidence too weak for points. Only staff see it, and they may accept it.
 *
 * @param gain what accepting it adds to the score: the points that the edit wins, less what its slip costs
 */
public record Suggestion(Slip slip, BigDecimal gain) {}

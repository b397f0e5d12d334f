package gradekit.harness.slips;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.SlipPolicy;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One slip, with the edit that gets past it. The same slip in several places is one slip with several changes.
 *
 * @param title what staff see it called, the same for every student who made it
 * @param detail what tells it from other slips with that title; may be empty
 * @param explains how the program failed without the edit
 */
public record Slip(
        Kind kind,
        String title,
        String detail,
        List<Change> changes,
        @Nullable Failure explains) {

    public enum Kind {
        NAME,
        COMPILE,
        LOGIC;

        /** Returns what such a slip costs in an exercise. It is never free, so no edited program gets full marks. */
        public BigDecimal cost(SlipPolicy policy, BigDecimal points) {
            BigDecimal percent = this == NAME ? policy.name() : this == COMPILE ? policy.compile() : policy.logic();
            return points.multiply(percent)
                    .movePointLeft(2)
                    .setScale(2, RoundingMode.HALF_UP)
                    .max(new BigDecimal("0.01"));
        }
    }

    /**
     * A line that the edit touches. No edit moves a line, so the number holds for the student's file too.
     *
     * @param after the line after the edit; null if the text stays as it is, or the student is not told
     */
    public record Change(SourceLine line, @Nullable String after) {}

    /** Returns what a student is told that it is. An edit that passes does not show what the logic's fault was. */
    public String heading() {
        return kind == Kind.LOGIC ? "A small mistake in the logic" : title;
    }

    /** Returns what to tell the student beside the title. For a wrong name, the detail may be such a sentence. */
    public String remark() {
        if (kind != Kind.NAME) {
            return "";
        }
        return detail.endsWith(".") ? detail : "To avoid this, name and declare everything as the handout does.";
    }

    boolean isSameAs(Slip other) {
        return kind == other.kind && title.equals(other.title) && detail.equals(other.detail);
    }

    /** Returns the same, with this said about the failure. */
    public Slip hinting(String hint) {
        return new Slip(kind, title, detail, changes, explains == null ? null : explains.hinting(hint));
    }

    Slip with(List<Change> others) {
        return new Slip(kind, title, detail, others, explains);
    }
}

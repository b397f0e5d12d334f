package gradekit.harness.slips;

import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.SlipPolicy;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One slip, with the edit that gets past it. The same slip in several places is one slip with several changes.
 *
 * @param blind whether only the checks speak for the edit. Otherwise the mistake can be seen in the code
 * @param title what staff see it called, the same for every student who made it
 * @param detail what tells it from other slips with that title; may be empty
 * @param explains how the program failed without the edit
 */
public record Slip(
        Kind kind,
        boolean blind,
        String title,
        String detail,
        List<Change> changes,
        @Nullable Failure explains) {
    private static final String SOME_LOGIC = "A small mistake in the logic";

    public enum Kind {
        NAME,
        COMPILE,
        LOGIC;

        /** Returns what such a slip costs in an exercise. It is never free, so no edited program gets full marks. */
        public BigDecimal cost(SlipPolicy policy, BigDecimal points) {
            BigDecimal percent = switch (this) {
                case NAME -> policy.name();
                case COMPILE -> policy.compile();
                case LOGIC -> policy.logic();
            };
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

    /** Returns the title that a student sees. A blind edit gets a general one, since another edit might pass too. */
    public String heading() {
        return blind && kind == Kind.LOGIC ? SOME_LOGIC : title;
    }

    /** Returns what to tell the student beside the title. For a wrong name, the detail may be such a sentence. */
    public String remark() {
        if (kind != Kind.NAME) {
            return "";
        }
        return detail.endsWith(".") ? detail : "To avoid this, name and declare everything as the handout does.";
    }

    /** Returns the same, with this said about the failure. */
    public Slip hinting(String hint) {
        return new Slip(kind, blind, title, detail, changes, explains == null ? null : explains.hinting(hint));
    }

    /** Leaves out the failure, which may hold a hidden input. A logic edit and its title would give the answer away. */
    public Slip asHint() {
        if (kind != Kind.LOGIC) {
            return new Slip(kind, blind, title, detail, changes, null);
        }
        List<Change> lines =
                changes.stream().map(change -> new Change(change.line(), null)).toList();
        return new Slip(kind, blind, SOME_LOGIC, "", lines, null);
    }

    /** Leaves out all but its kind. */
    public Slip untold() {
        return new Slip(kind, blind, "A small mistake", "", List.of(), null);
    }

    static Slip titled(Kind kind, boolean blind, String title) {
        return new Slip(kind, blind, title, "", List.of(), null);
    }

    /** Returns a slip at a line whose text stays as it is. */
    static Slip at(SourceLine line, Kind kind, String title, String detail, @Nullable Failure explains) {
        return new Slip(kind, false, title, detail, List.of(new Change(line, null)), explains);
    }

    boolean isSameAs(Slip other) {
        return kind == other.kind && title.equals(other.title) && detail.equals(other.detail);
    }

    Slip withChanges(Stream<Change> others) {
        return new Slip(kind, blind, title, detail, others.toList(), explains);
    }
}

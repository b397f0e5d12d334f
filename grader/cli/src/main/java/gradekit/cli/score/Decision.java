package gradekit.cli.score;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One decision by a member of staff.
 *
 * @param topic a criterion's id, or one of the constants here. Only decisions on one topic can conflict.
 * @param basis the work and the maximum that the person had before them, as far as the row says
 * @param line the line of the student's code that the reason is about
 * @param answers the value of an older decision, if the row stands beside the question whether that still holds
 */
public record Decision(
        Place place,
        String student,
        String topic,
        Ruling ruling,
        DecisionBasis basis,
        String reason,
        String grader,
        @Nullable SourceLine line,
        @Nullable String answers) {
    public static final String TOTAL = "total";
    public static final String COMMENT = "comment";
    public static final String EXTENSION = "extension";
    public static final String HANDED_IN = "handed-in";
    public static final String PARTNER = "partner";

    /** What is decided. */
    public sealed interface Ruling {}

    public record SetPoints(BigDecimal points) implements Ruling {}

    public record ShiftPoints(BigDecimal points) implements Ruling {}

    public record Comment() implements Ruling {}

    /** The end of an extension, or the time of hand-in. The topic says which. */
    public record Time(ZonedDateTime time) implements Ruling {}

    /** The id is that of the student whose work counts. */
    public record Partner(String id) implements Ruling {}

    /** A row of a file. */
    public record Place(String file, long row) {
        @Override
        public String toString() {
            return file + ", row " + row;
        }
    }

    /** Returns what is decided, in a text that is the same for equal decisions. */
    public String value() {
        if (ruling instanceof SetPoints set) {
            return Points.text(set.points);
        }
        if (ruling instanceof ShiftPoints) {
            return (isDeduction() ? "" : "+") + Points.text(shift());
        }
        if (ruling instanceof Time given) {
            return given.time.toInstant().toString();
        }
        return ruling instanceof Partner partner ? partner.id : "";
    }

    /** Returns the points that it adds or takes. That is 0 for anything but a shift. */
    public BigDecimal shift() {
        return ruling instanceof ShiftPoints shift ? shift.points : BigDecimal.ZERO;
    }

    public boolean isAboutPoints() {
        return ruling instanceof SetPoints || ruling instanceof ShiftPoints;
    }

    /** Whether it holds whatever the student hands in. */
    public boolean isAboutTheStudent() {
        return topic.equals(EXTENSION) || topic.equals(PARTNER);
    }

    /** Whether it leaves no room for another on its topic. Shifts add up, and comments stand side by side. */
    public boolean isExclusive() {
        return !(ruling instanceof ShiftPoints || ruling instanceof Comment);
    }

    /** Whether it accepts a score as it is. */
    public boolean isAcceptance() {
        return ruling instanceof ShiftPoints && shift().signum() == 0;
    }

    public boolean isDeduction() {
        return shift().signum() < 0;
    }

    /** Returns a name for this decision that survives moving its row. Earlier runs have stored these names. */
    public String identity() {
        return String.join("|", student, topic, value(), reason, grader)
                + (line == null ? "" : "|" + line.file() + ":" + line.number());
    }

    /** Returns the reason and the grader, as far as they are given. */
    String remark() {
        return (reason + (grader.isEmpty() ? "" : " (" + grader + ")")).strip();
    }

    /** Returns what is shown below the line of code that it is about. */
    public String remarkWithPoints() {
        return (remark() + (isAboutPoints() ? " [" + value() + "]" : "")).strip();
    }

    /** Returns how a sentence about this decision ends. */
    public String signature() {
        return reason.isEmpty() ? (" " + remark()).stripTrailing() + "." : ": " + remark();
    }
}

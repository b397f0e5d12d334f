package gradekit.cli.score;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** One decision by a member of staff. */
public sealed interface Decision {
    /**
     * What a row says besides the decision itself.
     *
     * @param basis the work and the maximum that the person had before them
     * @param line the line of the student's that the reason is about
     * @param answers the value of an older decision, if the row stands beside the question whether that still holds
     */
    record Entry(
            Place place,
            String student,
            DecisionBasis basis,
            String reason,
            String grader,
            @Nullable SourceLine line,
            @Nullable String answers) {}

    /** A row of a file. */
    record Place(String file, long row) {
        @Override
        public String toString() {
            return file + ", row " + row;
        }
    }

    Entry entry();

    /** Returns a criterion's id, "total", or a word for the kind. Only decisions on one topic can conflict. */
    String topic();

    /** Returns what is decided, in a text that is the same for equal decisions. */
    String value();

    record SetPoints(Entry entry, String topic, BigDecimal points) implements Decision {
        @Override
        public String value() {
            return Points.text(points);
        }
    }

    record ShiftPoints(Entry entry, String topic, BigDecimal points) implements Decision {
        @Override
        public String value() {
            return (points.signum() >= 0 ? "+" : "") + Points.text(points);
        }
    }

    record Comment(Entry entry) implements Decision {
        public static final String TOPIC = "comment";

        @Override
        public String topic() {
            return TOPIC;
        }

        @Override
        public String value() {
            return "";
        }
    }

    record Extension(Entry entry, ZonedDateTime time) implements Decision {
        public static final String TOPIC = "extension";

        @Override
        public String topic() {
            return TOPIC;
        }

        @Override
        public String value() {
            return time.toInstant().toString();
        }
    }

    record HandInTime(Entry entry, ZonedDateTime time) implements Decision {
        public static final String TOPIC = "handed-in";

        @Override
        public String topic() {
            return TOPIC;
        }

        @Override
        public String value() {
            return time.toInstant().toString();
        }
    }

    /** The value is the id of the student whose work counts. */
    record Partner(Entry entry, String value) implements Decision {
        public static final String TOPIC = "partner";

        @Override
        public String topic() {
            return TOPIC;
        }
    }

    default boolean isAboutPoints() {
        return this instanceof SetPoints || this instanceof ShiftPoints;
    }

    /** Whether it holds whatever the student hands in. */
    default boolean isAboutTheStudent() {
        return this instanceof Extension || this instanceof Partner;
    }

    /** Whether it leaves no room for another on its topic. Shifts add up, and comments stand side by side. */
    default boolean isExclusive() {
        return !(this instanceof ShiftPoints || this instanceof Comment);
    }

    /** Whether it accepts a score as it is. */
    default boolean isAcceptance() {
        return this instanceof ShiftPoints shift && shift.points().signum() == 0;
    }

    default boolean isDeduction() {
        return this instanceof ShiftPoints shift && shift.points().signum() < 0;
    }

    /** Returns a name for this decision that survives moving its row. Earlier runs have stored these names. */
    default String identity() {
        SourceLine line = entry().line();
        return String.join("|", entry().student(), topic(), value(), entry().reason(), entry().grader())
                + (line == null ? "" : "|" + line.file() + ":" + line.number());
    }

    /** Returns the reason and the grader, as far as they are given. */
    default String remark() {
        return (entry().reason() + (entry().grader().isEmpty() ? "" : " (" + entry().grader() + ")")).strip();
    }

    /** Returns how a sentence about this decision ends. */
    default String signature() {
        return entry().reason().isEmpty() ? (" " + remark()).stripTrailing() + "." : ": " + remark();
    }
}

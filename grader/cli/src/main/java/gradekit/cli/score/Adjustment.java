package gradekit.cli.score;

import gradekit.harness.outcome.SourceLine;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One decision by a member of staff.
 *
 * @param place its file and row
 * @param criterion a criterion's id, "total", or one of the kinds that are named here
 * @param basis the submission and the maximum that the person had before them
 * @param line the line of the student's that the reason is about
 * @param question what it stands beside, in a copy of {@code review.csv}
 */
public record Adjustment(
        String place,
        String student,
        String criterion,
        Value what,
        Basis basis,
        String reason,
        String grader,
        @Nullable SourceLine line,
        String question) {
    public static final String EXTENSION = "extension";
    public static final String HANDED_IN = "handed-in";
    public static final String PARTNER = "partner";
    public static final String COMMENT = "comment";
    private static final String GAVE = " gave ";

    /** What is decided. Its text is the same for equal decisions. */
    public sealed interface Value {
        String text();
    }

    /** Points that replace a score, or that shift it. */
    public record Score(BigDecimal points, boolean shift) implements Value {
        @Override
        public String text() {
            return (shift && points.signum() >= 0 ? "+" : "") + Points.text(points);
        }
    }

    public record Time(ZonedDateTime time) implements Value {
        @Override
        public String text() {
            return time.toInstant().toString();
        }
    }

    /** A partner's id; for a comment, nothing. */
    public record Name(String text) implements Value {}

    /** Either part is empty if it is not known yet. */
    public record Basis(String submission, String max) {
        public static final Basis UNKNOWN = new Basis("", "");
        /** For a decision whose record is gone. It fits no submission. */
        public static final Basis LOST = new Basis("lost", "");

        public Basis orElse(Basis other) {
            return new Basis(submission.isEmpty() ? other.submission : submission, max.isEmpty() ? other.max : max);
        }
    }

    public String value() {
        return what.text();
    }

    public boolean isShift() {
        return what instanceof Score score && score.shift();
    }

    /** Whether it accepts a score as it is. */
    public boolean isAcceptance() {
        return value().equals("+0");
    }

    /** Whether it holds whatever the student hands in. */
    public boolean isAboutTheStudent() {
        return criterion.equals(EXTENSION) || criterion.equals(PARTNER);
    }

    /** Returns how a question about this decision ends. */
    public String asAsked() {
        return place + GAVE + value() + ".";
    }

    /** Whether it stands beside the question about a decision of this value, wherever that row is by now. */
    boolean answers(Adjustment old) {
        return question.endsWith(GAVE + old.value() + ".");
    }

    boolean answersAboutADecision() {
        return question.contains(GAVE);
    }

    /** Returns a name for this decision that survives moving its row. */
    public String identity() {
        return String.join("|", student, criterion, value(), reason, grader)
                + (line == null ? "" : "|" + line.file() + ":" + line.number());
    }

    public Adjustment on(Basis other) {
        return new Adjustment(place, student, criterion, what, other, reason, grader, line, question);
    }

    /** Says so if rows about one thing contradict each other. Shifts add up, and comments stand side by side. */
    public static Optional<String> conflict(List<Adjustment> rows) {
        List<Adjustment> fixing = rows.stream().filter(it -> !it.isShift()).toList();
        return fixing.stream()
                .filter(it -> !it.value().equals(fixing.get(0).value()))
                .findFirst()
                .map(it -> fixing.get(0).place + " and " + it.place + " disagree about " + it.criterion + " for "
                        + it.student + ". Remove one of them.");
    }

    /** Returns the reason and the grader, as far as they are given. */
    String remark() {
        return (reason + (grader.isEmpty() ? "" : " (" + grader + ")")).strip();
    }

    /** Returns how a sentence about this decision ends. */
    public String signature() {
        return reason.isEmpty() ? (" " + remark()).stripTrailing() + "." : ": " + remark();
    }
}

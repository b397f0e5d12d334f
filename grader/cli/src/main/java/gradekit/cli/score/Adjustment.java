package gradekit.cli.score;

import static java.util.stream.Collectors.joining;

import gradekit.harness.input.BadInput;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One decision by a member of staff.
 *
 * @param place its file and row
 * @param criterion a criterion's id, "total" or "extension"
 * @param shift whether the points are added to the score, and do not replace it
 * @param basis the submission and the maximum that the person had before them
 */
public record Adjustment(
        String place,
        String student,
        String criterion,
        BigDecimal points,
        boolean shift,
        @Nullable ZonedDateTime due,
        Basis basis,
        String reason,
        String grader) {

    public static final String EXTENSION = "extension";

    /** Either part is empty if it is not known yet. */
    public record Basis(String submission, String max) {

        public static final Basis UNKNOWN = new Basis("", "");

        public Basis orElse(Basis other) {
            return new Basis(submission.isEmpty() ? other.submission : submission, max.isEmpty() ? other.max : max);
        }
    }

    /** Returns what is decided, as a text that is the same for equal decisions. */
    public String value() {
        return due != null
                ? due.toInstant().toString()
                : (shift && points.signum() >= 0 ? "+" : "") + Points.text(points);
    }

    /** Returns a name for this decision that survives moving its row. */
    public String identity() {
        return String.join("|", student, criterion, value(), reason, grader);
    }

    public Adjustment on(Basis other) {
        return new Adjustment(place, student, criterion, points, shift, due, other, reason, grader);
    }

    /** Refuses decisions that are about the same thing, and differ. */
    public static void requireAgreement(List<Adjustment> rows) {
        for (Adjustment row : rows) {
            if (!row.value().equals(rows.get(0).value())) {
                throw new BadInput(rows.get(0).place + " and " + row.place + " disagree about " + row.criterion
                        + " for " + row.student + ". Remove one of them.");
            }
        }
    }

    String signature() {
        String both = Stream.of(reason, grader.isEmpty() ? "" : "(" + grader + ")")
                .filter(it -> !it.isEmpty())
                .collect(joining(" "));
        return both.isEmpty() ? "." : ": " + both;
    }
}

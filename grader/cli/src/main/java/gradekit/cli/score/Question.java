package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;

/**
 * Something for a person to look at. Its text is for people alone.
 *
 * @param criterion a criterion's id, or "total"
 * @param rows where the decisions stand that it is about
 */
public record Question(Kind kind, String criterion, String text, List<Decision.Place> rows) {
    public enum Kind {
        /** The checks left points open, or lost very many. */
        RESULT,
        /** A criterion that is marked by hand has no mark yet. */
        MANUAL,
        /** Lateness is unknown. */
        NO_TIME,
        OLD_DECISION,
        OLD_REPLACEMENT,
        CONFLICT,
        OLD_COMMENT,
        /** A row that the review page saved is gone, and nobody took it back there. */
        VANISHED
    }

    // Earlier releases stored the criterion and the text alone. The next run gives each question its kind.
    public Question {
        kind = requireNonNullElse(kind, Kind.RESULT);
        rows = requireNonNullElse(rows, List.of());
    }

    public static Question of(Kind kind, String criterion, String text) {
        return new Question(kind, criterion, text, List.of());
    }

    /** Asks which one counts, if decisions on one topic contradict each other. */
    public static Optional<Question> aboutConflict(String criterion, List<Decision> rows) {
        List<Decision> rivals = rows.stream().filter(Decision::isExclusive).toList();
        List<Decision.Place> places = rivals.stream().map(Decision::place).toList();
        return rivals.stream()
                .filter(other -> !other.value().equals(rivals.get(0).value()))
                .findFirst()
                .map(other -> places.get(0) + " and " + other.place() + " disagree about " + other.topic() + " for "
                        + other.student() + ". Remove one of them.")
                .map(text -> new Question(Kind.CONFLICT, criterion, text, places));
    }

    /** Asks whether a decision still holds. An answer in a spreadsheet is matched by the last words, so they stay. */
    public static Question aboutOld(String criterion, Decision old, DecisionBasis.Age age) {
        String why = switch (age) {
            case UNRECORDED -> "It is no longer on record which submission this decision was for: ";
            case OTHER_MAXIMUM -> "The maximum has changed since this decision was made: ";
            case OTHER_WORK, CURRENT -> "The submission has changed since this decision was made: ";
        };
        Kind kind = old.ruling() instanceof Decision.Comment ? Kind.OLD_COMMENT : Kind.OLD_DECISION;
        return new Question(kind, criterion, why + old.place() + " gave " + given(old) + ".", List.of(old.place()));
    }

    /** Whether the student has no score while the question is open. The others are only reminders. */
    boolean holdsTheScoreBack() {
        return kind != Kind.OLD_COMMENT && kind != Kind.VANISHED;
    }

    static String given(Decision old) {
        return old.ruling() instanceof Decision.Comment ? "a comment" : old.value();
    }
}

package gradekit.cli.score;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Only a graded student has a score. */
public enum Status {
    GRADED,
    /** A person must decide some of the points. */
    REVIEW,
    /** Nothing was handed in. */
    MISSING,
    /** The grader failed. */
    ERROR;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

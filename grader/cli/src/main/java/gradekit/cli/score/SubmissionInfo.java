package gradekit.cli.score;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the download says about a submission.
 *
 * @param time when it was handed in, on the clock of whoever downloaded it
 * @param due the student's own due date, if the LMS has granted one
 * @param feedbackPath where its report goes in the zip that the LMS takes back; empty if there is no such way
 */
public record SubmissionInfo(
        Timing timing,
        @Nullable LocalDateTime time,
        @Nullable LocalDateTime due,
        String feedbackPath) {
    public SubmissionInfo(Timing timing, @Nullable LocalDateTime time, String feedbackPath) {
        this(timing, time, null, feedbackPath);
    }

    /** Returns the same with a time that staff have given, or with one that is not known. */
    public SubmissionInfo at(@Nullable LocalDateTime other) {
        return new SubmissionInfo(Timing.TIMED, other, due, feedbackPath);
    }

    public static final SubmissionInfo NONE = new SubmissionInfo(Timing.UNKNOWN, null, "");

    /** What this kind of download says about lateness. */
    public enum Timing {
        UNKNOWN,
        /** It always gives a time, so a missing one could not be read. */
        TIMED,
        FLAGGED_ON_TIME,
        FLAGGED_LATE
    }

    public boolean onlyFlagged() {
        return timing == Timing.FLAGGED_ON_TIME || timing == Timing.FLAGGED_LATE;
    }
}

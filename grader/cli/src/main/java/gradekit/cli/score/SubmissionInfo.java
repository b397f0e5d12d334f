package gradekit.cli.score;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the download says about a submission.
 *
 * @param time when it was handed in, on the clock of whoever downloaded it
 * @param feedbackPath where its report goes in the zip that the LMS takes back; empty if there is no such way
 */
public record SubmissionInfo(Timing timing, @Nullable LocalDateTime time, String feedbackPath) {
    public static final SubmissionInfo NONE = new SubmissionInfo(Timing.UNKNOWN, null, "");

    /** What this kind of download says about lateness. */
    public enum Timing {
        UNKNOWN,
        /** It always gives a time, so a missing one could not be read. */
        TIMED,
        FLAGGED_ON_TIME,
        FLAGGED_LATE
    }

    boolean onlyFlagged() {
        return timing == Timing.FLAGGED_ON_TIME || timing == Timing.FLAGGED_LATE;
    }
}

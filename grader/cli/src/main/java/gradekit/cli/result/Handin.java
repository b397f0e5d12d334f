package gradekit.cli.result;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What the download says about a submission.
 *
 * @param time when it was handed in, on the clock of whoever downloaded it
 * @param feedbackPath where its report goes in the zip that the LMS takes back; empty if there is no such way
 */
public record Handin(Origin origin, @Nullable LocalDateTime time, boolean flaggedLate, String feedbackPath) {

    public static Handin plain(Origin origin) {
        return new Handin(origin, null, false, "");
    }
}

package gradekit.cli.score;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What lateness costs, as a percentage of the score.
 *
 * @param due its zone is also that of the download's times
 * @param flatPercent for a download that says only that work was late
 */
public record LateRule(
        ZonedDateTime due, Duration grace, BigDecimal percentPerDay, BigDecimal capPercent, BigDecimal flatPercent) {

    public static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    record Penalty(BigDecimal percent, String why) {}

    /** Returns the rule for a download with only a LATE flag. There, a flat penalty also holds for a time that staff give. */
    public LateRule forFlags() {
        return percentPerDay.signum() > 0 ? this : new LateRule(due, grace, flatPercent, flatPercent, flatPercent);
    }

    /** Says so if the rule cannot be applied by time to all of this many submissions. */
    public Optional<String> remark(int submissions, List<SubmissionInfo> infos) {
        long timeless = submissions
                - infos.stream()
                        .filter(info -> info.timing() == SubmissionInfo.Timing.TIMED)
                        .count();
        if (infos.stream().anyMatch(SubmissionInfo::onlyFlagged)) {
            return Optional.of("This download has no times, only a LATE flag. "
                    + (flatPercent.signum() > 0
                            ? "It costs a flat " + Points.text(flatPercent) + "%."
                            : "Set flat-percent to charge for it."));
        }
        if (timeless < submissions && percentPerDay.signum() == 0 && flatPercent.signum() > 0) {
            return Optional.of(
                    "This download has times, so flat-percent does not apply. Set percent-per-day and cap-percent.");
        }
        return timeless <= 0
                ? Optional.empty()
                : Optional.of("No time of hand-in is known for " + timeless
                        + " of the submissions, so the late rule was not applied to them.");
    }

    /** Each day that has begun counts. An extension also waives a flat penalty, since the time is unknown. */
    Optional<Penalty> penalty(SubmissionInfo info, @Nullable ZonedDateTime extension) {
        LocalDateTime time = info.time();
        if (time == null) {
            boolean charged = info.timing() == SubmissionInfo.Timing.FLAGGED_LATE
                    && extension == null
                    && flatPercent.signum() > 0;
            return charged ? Optional.of(new Penalty(flatPercent, "Marked as late")) : Optional.empty();
        }
        Duration late = Duration.between(requireNonNullElse(extension, due), time.atZone(due.getZone()));
        if (late.compareTo(grace) <= 0) {
            return Optional.empty();
        }
        long days = late.minusSeconds(1).toDays() + 1;
        return Optional.of(new Penalty(
                percentPerDay.multiply(BigDecimal.valueOf(days)).min(capPercent),
                "Handed in " + TIME.format(time) + ", " + days + (days == 1 ? " day" : " days") + " late"));
    }
}

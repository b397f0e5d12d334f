package gradekit.cli.score;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What lateness costs, as a percentage of the score.
 *
 * @param due its zone is also that of the download's times
 * @param flatPercent for a download that says only that work was late
 * @param freeDays the days that a student may be late in the whole term, at no cost
 * @param earlier the paths of the reports of the term's other assignments
 */
public record LateRule(
        ZonedDateTime due,
        Duration grace,
        BigDecimal percentPerDay,
        BigDecimal capPercent,
        BigDecimal flatPercent,
        long freeDays,
        List<String> earlier) {

    public static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    record Penalty(BigDecimal percent, String why) {}

    /** Returns the same rule with each path of an earlier assignment changed. */
    public LateRule withEarlier(UnaryOperator<String> resolver) {
        List<String> folders = earlier.stream().map(resolver).toList();
        return new LateRule(due, grace, percentPerDay, capPercent, flatPercent, freeDays, folders);
    }

    /** Returns the rule for a download with only a LATE flag. There, a flat penalty also holds for a time that staff give. */
    public LateRule forFlags() {
        return percentPerDay.signum() > 0
                ? this
                : new LateRule(due, grace, flatPercent, flatPercent, flatPercent, freeDays, earlier);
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

    /**
     * Counts each day that has begun, or returns nothing if the work may be late by an unknown time. An extension also
     * waives a LATE flag, and where no time is ever known the rule does not apply.
     */
    Optional<Long> daysLate(SubmissionInfo info, Optional<ZonedDateTime> extension) {
        LocalDateTime time = info.time();
        if (time == null) {
            boolean flagged = info.timing() == SubmissionInfo.Timing.FLAGGED_LATE && extension.isEmpty();
            return flagged || info.timing() == SubmissionInfo.Timing.TIMED ? Optional.empty() : Optional.of(0L);
        }
        Duration late = Duration.between(extension.orElse(due), time.atZone(due.getZone()));
        return Optional.of(late.compareTo(grace) <= 0 ? 0 : late.minusSeconds(1).toDays() + 1);
    }

    /** Returns what the late days cost that are not free, or null if there are none. */
    @Nullable
    Penalty penalty(SubmissionInfo info, Optional<Long> late, long free) {
        LocalDateTime time = info.time();
        if (time == null) {
            boolean charged = late.isEmpty() && info.onlyFlagged() && flatPercent.signum() > 0;
            return charged ? new Penalty(flatPercent, "Marked as late") : null;
        }
        long days = late.orElseThrow();
        String why = "Handed in " + TIME.format(time) + ", " + days + (days == 1 ? " day" : " days") + " late"
                + (free > 0 ? ", " + free + " of them free" : "");
        BigDecimal percent =
                percentPerDay.multiply(BigDecimal.valueOf(days - free)).min(capPercent);
        return days > free ? new Penalty(percent, why) : null;
    }
}

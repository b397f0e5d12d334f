package gradekit.cli.course;

import gradekit.harness.input.BadInput;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date and time as people and spreadsheets write it, but never guesses which number is the month. */
final class Dates {

    private static final Pattern FORM = Pattern.compile(
            "(?i)(\\d{1,4})[-/.](\\d{1,2})[-/.](\\d{1,4})(?:[T ]+(\\d{1,2}):(\\d\\d)(?::(\\d\\d))? ?([AP]M)?)? ?(Z|[+-]\\d\\d:\\d\\d)?");

    private Dates() {}

    /** Returns the moment, in the given zone unless it has an offset of its own. A day alone means its last minute. */
    static ZonedDateTime parse(String text, ZoneId zone, Function<String, BadInput> problem) {
        String cure = ". Write it as 2026-02-03 23:59";
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || (parts.group(1).length() != 4 && parts.group(3).length() != 4)) {
            throw problem.apply("\"" + text + "\" is not a date in numbers, with a four-digit year" + cure);
        }
        int first = Integer.parseInt(parts.group(1));
        int second = Integer.parseInt(parts.group(2));
        int third = Integer.parseInt(parts.group(3));
        if (first <= 12 && second <= 12 && first != second) {
            throw problem.apply("the date \"" + text + "\" is ambiguous: either number could be the month" + cure);
        }
        try {
            LocalDate day = parts.group(1).length() == 4
                    ? LocalDate.of(first, second, third)
                    : LocalDate.of(third, Math.min(first, second), Math.max(first, second));
            String offset = parts.group(8);
            return day.atTime(time(parts))
                    .atZone(offset == null ? zone : ZoneOffset.of(offset.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException e) {
            throw problem.apply("there is no such date as \"" + text + "\"" + cure);
        }
    }

    private static LocalTime time(Matcher parts) {
        if (parts.group(4) == null) {
            return LocalTime.of(23, 59, 59);
        }
        int hour = Integer.parseInt(parts.group(4));
        if (parts.group(7) != null) {
            hour = hour % 12 + (parts.group(7).equalsIgnoreCase("PM") ? 12 : 0);
        }
        // Work that is handed in during the named minute is in time.
        return LocalTime.of(
                hour, Integer.parseInt(parts.group(5)), parts.group(6) == null ? 59 : Integer.parseInt(parts.group(6)));
    }
}

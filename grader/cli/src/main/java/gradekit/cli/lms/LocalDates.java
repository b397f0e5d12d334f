package gradekit.cli.lms;

import gradekit.cli.course.NameNormalizer;
import java.text.DateFormatSymbols;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the date and time that an LMS writes in the downloader's language, with the JDK's names of the months. */
final class LocalDates {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");
    private static final Pattern TIME =
            Pattern.compile("(?<!\\d)(\\d{1,2})(?:[:h._]| h )?(\\d\\d)(?::\\d\\d)?(?!\\d)\\D*$");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final Names USUAL = new Names(Stream.of(Locale.US, Locale.UK, Locale.GERMAN));

    private final int year;
    private final boolean yearFirst;
    private final int hour;
    private final int minute;
    // This is what is left without the year and the time.
    private final String date;
    private final String afterTime;

    private LocalDates(String text, Matcher year, Matcher time) {
        this.year = Integer.parseInt(year.group());
        yearFirst = year.start() == 0;
        hour = Integer.parseInt(time.group(1));
        minute = Integer.parseInt(time.group(2));
        date = text.substring(0, year.start()) + " " + text.substring(year.end(), time.start());
        afterTime = NameNormalizer.fold(text.substring(time.end(2)).replaceFirst("^:\\d\\d", ""));
    }

    /** Loading every language takes a second, so it is done only for a date that needs it. */
    private static final class AllLanguages {
        static final Names NAMES = new Names(Stream.of(Locale.getAvailableLocales())
                .map(locale -> Locale.forLanguageTag(locale.getLanguage()))
                .distinct());
    }

    private static final class Names {
        private final Map<String, Set<Integer>> months = new HashMap<>();
        private final Set<String> morning = new HashSet<>();
        private final Set<String> afternoon = new HashSet<>();

        Names(Stream<Locale> locales) {
            locales.forEach(locale -> {
                for (Month month : Month.values()) {
                    Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
                            .map(style -> month.getDisplayName(style, locale))
                            .filter(name -> !NUMBER.matcher(name).find())
                            .forEach(
                                    name -> months.computeIfAbsent(NameNormalizer.fold(name), unused -> new HashSet<>())
                                            .add(month.getValue()));
                }
                String[] halves = DateFormatSymbols.getInstance(locale).getAmPmStrings();
                morning.add(NameNormalizer.fold(halves[0]));
                afternoon.add(NameNormalizer.fold(halves[1]));
            });
        }
    }

    /** Returns the time, unless there is any doubt about it. */
    static Optional<LocalDateTime> read(String written) {
        String text = NameNormalizer.squeeze(written);
        Matcher year = YEAR.matcher(text);
        Matcher time = TIME.matcher(text);
        if (!year.find() || !time.find(year.end())) {
            return Optional.empty();
        }
        LocalDates parts = new LocalDates(text, year, time);
        try {
            boolean latin = StringUtils.isAsciiPrintable(StringUtils.stripAccents(text));
            Optional<LocalDateTime> usual = parts.readWith(USUAL);
            return latin && usual.isPresent() ? usual : parts.readWith(AllLanguages.NAMES);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private Optional<LocalDateTime> readWith(Names names) {
        // Some languages put their word for PM before the time.
        List<String> beside = List.of(afterTime, NameNormalizer.fold(date.replaceFirst(".*[\\d\\s,](?=\\S+ ?$)", "")));
        boolean afternoon = beside.stream().anyMatch(names.afternoon::contains);
        boolean twelveHours = afternoon || beside.stream().anyMatch(names.morning::contains);
        if (!twelveHours && !afterTime.matches("|uhr|h|hs|uur")) {
            return Optional.empty();
        }
        int startOfHalf = afternoon ? 12 : 0;
        int hourOfDay = twelveHours && hour <= 12 ? startOfHalf + hour % 12 : hour;
        return day(names).map(day -> day.atTime(hourOfDay, minute));
    }

    private Optional<LocalDate> day(Names names) {
        List<Integer> numbers = NUMBER.matcher(date)
                .results()
                .map(number -> NumberUtils.toInt(number.group(), 99))
                .toList();
        if (numbers.size() == 2) {
            return dayFromNumbers(numbers.get(0), numbers.get(1));
        }
        // A weekday stands first, and may look like a month in some other language.
        String withoutWeekday = date.replaceFirst("^\\p{L}+\\.?,? (?=.*\\p{L}{3}.*)(?=\\d+\\.? \\p{L}|\\p{L})", "");
        List<Integer> months = WORD.matcher(withoutWeekday)
                .results()
                .map(word -> NameNormalizer.fold(word.group()))
                .filter(word -> word.length() > 2)
                .flatMap(word -> names.months.getOrDefault(word, Set.of()).stream())
                .distinct()
                .toList();
        return numbers.size() == 1 && months.size() == 1
                ? Optional.of(LocalDate.of(year, months.get(0), numbers.get(0)))
                : Optional.empty();
    }

    // Only a date with dots is known to have its day first.
    private Optional<LocalDate> dayFromNumbers(int first, int second) {
        if (!yearFirst && (first > 12 || date.matches("\\D*\\d+\\. ?\\d+\\..*"))) {
            return Optional.of(LocalDate.of(year, second, first));
        }
        boolean monthFirst = yearFirst || second > 12 || first == second;
        return monthFirst ? Optional.of(LocalDate.of(year, first, second)) : Optional.empty();
    }
}

package gradekit.cli.lms;

import gradekit.cli.course.NameNormalizer;
import java.text.DateFormatSymbols;
import java.time.DateTimeException;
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
import java.util.function.Function;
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

    private LocalDates() {}

    /** Loading every language takes a second, so it is done only for a date that needs it. */
    private static final class AllLanguages {
        static final Names NAMES = new Names(Stream.of(Locale.getAvailableLocales())
                .map(it -> Locale.forLanguageTag(it.getLanguage()))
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
        String date = text.substring(0, year.start()) + " " + text.substring(year.end(), time.start());
        List<Integer> numbers = NUMBER.matcher(date)
                .results()
                .map(it -> NumberUtils.toInt(it.group(), 99))
                .toList();
        // Some languages put their word for PM before the time.
        List<String> halves = List.of(
                NameNormalizer.fold(text.substring(time.end(2)).replaceFirst("^:\\d\\d", "")),
                NameNormalizer.fold(date.replaceFirst(".*[\\d\\s,](?=\\S+ ?$)", "")));
        Function<Names, Optional<LocalDateTime>> reading = names -> {
            int hour = Integer.parseInt(time.group(1));
            boolean afternoon = halves.stream().anyMatch(names.afternoon::contains);
            boolean twelveHours = afternoon || halves.stream().anyMatch(names.morning::contains);
            if (!twelveHours && !halves.get(0).matches("|uhr|h|hs|uur")) {
                return Optional.empty();
            }
            int ofDay = twelveHours && hour <= 12 ? hour % 12 + (afternoon ? 12 : 0) : hour;
            return monthAndDay(date, numbers, year.start() == 0, names)
                    .map(it -> LocalDateTime.of(
                            Integer.parseInt(year.group()),
                            it.get(0),
                            it.get(1),
                            ofDay,
                            Integer.parseInt(time.group(2))));
        };
        try {
            return reading.apply(USUAL)
                    .filter(it -> StringUtils.isAsciiPrintable(StringUtils.stripAccents(text)))
                    .or(() -> reading.apply(AllLanguages.NAMES));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private static Optional<List<Integer>> monthAndDay(
            String date, List<Integer> numbers, boolean yearFirst, Names names) {
        if (numbers.size() == 2) {
            int first = numbers.get(0);
            int second = numbers.get(1);
            // Only a date with dots is known to have its day first.
            boolean dayFirst = !yearFirst && (first > 12 || date.matches("\\D*\\d+\\. ?\\d+\\..*"));
            return dayFirst
                    ? Optional.of(List.of(second, first))
                    : Optional.of(numbers).filter(it -> yearFirst || second > 12 || first == second);
        }
        // A weekday stands first, and may look like a month in some other language.
        List<Integer> months = WORD.matcher(
                        date.replaceFirst("^\\p{L}+\\.?,? (?=.*\\p{L}{3}.*)(?=\\d+\\.? \\p{L}|\\p{L})", ""))
                .results()
                .map(it -> NameNormalizer.fold(it.group()))
                .filter(word -> word.length() > 2)
                .flatMap(word -> names.months.getOrDefault(word, Set.of()).stream())
                .distinct()
                .toList();
        return numbers.size() == 1 && months.size() == 1
                ? Optional.of(List.of(months.get(0), numbers.get(0)))
                : Optional.empty();
    }
}

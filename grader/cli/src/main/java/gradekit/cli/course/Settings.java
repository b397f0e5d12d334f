package gradekit.cli.course;

import gradekit.cli.gradebook.Gradebook;
import gradekit.cli.input.Dates;
import gradekit.cli.input.Toml;
import gradekit.cli.report.Feedback;
import gradekit.cli.score.LateRule;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One assignment's settings, from {@code --config}. Options on the command line take precedence. */
public record Settings(
        List<String> exercises,
        Feedback feedback,
        @Nullable Path gradebook,
        Gradebook.Options gradebookOptions,
        @Nullable LateRule late) {

    public static final Settings DEFAULT =
            new Settings(List.of(), Feedback.FULL, null, new Gradebook.Options("", null, false, Map.of()), null);

    static final String LATE_RULE = "a late rule";

    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    public static Settings read(Path file) {
        Toml toml = Toml.read(file, "config file", 1)
                .allowing(
                        "format",
                        "exercises",
                        "feedback",
                        "gradebook",
                        "column",
                        "out-of",
                        "zero-missing",
                        "match",
                        "late");
        Feedback feedback = Stream.of(Feedback.values())
                .filter(level -> level.name().equalsIgnoreCase(toml.text("feedback", "full")))
                .findFirst()
                .orElseThrow(() -> toml.problem("\"feedback\" must be full, hints or score"));
        Map<String, String> matches = new HashMap<>();
        if (toml.has("match")) {
            toml.table("match")
                    .node()
                    .fieldNames()
                    .forEachRemaining(id -> matches.put(id, toml.table("match").text(id)));
        }
        return new Settings(
                toml.texts("exercises"),
                feedback,
                toml.has("gradebook") ? file.resolveSibling(toml.text("gradebook")) : null,
                new Gradebook.Options(
                        toml.text("column", ""),
                        toml.has("out-of") ? toml.number("out-of") : null,
                        toml.flag("zero-missing"),
                        matches),
                toml.has("late") ? late(toml.table("late")) : null);
    }

    /** Names the settings that it would be a slip to leave out of a later run. */
    List<String> inForce() {
        List<String> names = new ArrayList<>();
        if (late != null) {
            names.add(LATE_RULE);
        }
        if (gradebook != null) {
            names.add("a gradebook");
        }
        if (feedback != Feedback.FULL) {
            names.add("less than full feedback");
        }
        return names;
    }

    private static LateRule late(Toml late) {
        late.allowing("due", "zone", "grace-minutes", "percent-per-day", "cap-percent", "flat-percent");
        ZoneId zone;
        try {
            zone = ZoneId.of(late.text("zone"));
        } catch (DateTimeException e) {
            throw late.problem("\"" + late.text("zone") + "\" is not a time zone. Write one such as \"Europe/Berlin\"");
        }
        return new LateRule(
                Dates.parse(late.text("due"), zone, late::problem).withZoneSameInstant(zone),
                Duration.ofMinutes(late.number("grace-minutes", 0).longValue()),
                percent(late, "percent-per-day", 0),
                percent(late, "cap-percent", 100),
                percent(late, "flat-percent", 0));
    }

    private static BigDecimal percent(Toml late, String key, int otherwise) {
        if (late.number(key, otherwise).compareTo(HUNDRED) > 0) {
            throw late.problem("\"" + key + "\" must be from 0 to 100");
        }
        return late.number(key, otherwise);
    }
}

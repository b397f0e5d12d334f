package gradekit.cli.course;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.LateRule;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import gradekit.harness.input.TomlFile;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One assignment's settings, from {@code --config} and the command line.
 *
 * @param gradebook the path of the export to fill in
 * @param column part of the header to fill; may be empty if there is only one
 * @param outOf the column's maximum, where the export does not give it
 * @param match the export's ids for a submission's id, where names cannot tell
 * @param encoding the code page of files that are not Unicode; empty if it is not known
 * @param assignment the path of the assignment's folder
 */
public record Settings(
        List<String> exercises,
        Feedback feedback,
        @Nullable String gradebook,
        String column,
        @Nullable BigDecimal outOf,
        boolean zeroMissing,
        @JsonDeserialize(contentConverter = ToMatch.class) Map<String, Match> match,

        @JsonDeserialize(converter = ToLateRule.class) @Nullable
        LateRule late,

        String encoding,
        @Nullable String assignment) {
    public static final Settings DEFAULT =
            new Settings(List.of(), Feedback.FULL, null, "", null, false, Map.of(), null, "", null);

    /** Whose work a submission is. Written as a list, it names a whole group. */
    public record Match(List<String> ids, boolean wholeGroup) {}

    public Settings {
        exercises = requireNonNullElse(exercises, List.of());
        feedback = requireNonNullElse(feedback, Feedback.FULL);
        column = requireNonNullElse(column, "");
        match = requireNonNullElse(match, Map.of());
        encoding = requireNonNullElse(encoding, "").strip();
        TomlFile.require(
                encoding.isEmpty() || (encoding.matches("\\w[\\w.:+-]*") && Charset.isSupported(encoding)),
                "\"" + encoding
                        + "\" is not an encoding that Java knows. Write one such as \"windows-1251\", \"GBK\" or \"Shift_JIS\"");
    }

    public static Settings read(Path file) {
        Settings written = TomlFile.read(file, "config file", Settings.class);
        LateRule late = written.late;
        return new Settings(
                written.exercises,
                written.feedback,
                beside(file, written.gradebook),
                written.column,
                written.outOf,
                written.zeroMissing,
                written.match,
                late == null
                        ? null
                        : late.withEarlier(path -> file.resolveSibling(path).toString()),
                written.encoding,
                beside(file, written.assignment));
    }

    private static @Nullable String beside(Path file, @Nullable String path) {
        return path == null ? null : file.resolveSibling(path).toString();
    }

    public Charset codePage() {
        return encoding.isEmpty() ? TextFile.WINDOWS : Charset.forName(encoding);
    }

    /** The table {@code [late]}, as it is written. */
    record Late(
            @JsonProperty(required = true) String due,
            @JsonProperty(required = true) String zone,
            double graceMinutes,
            BigDecimal percentPerDay,
            BigDecimal capPercent,
            BigDecimal flatPercent,
            double freeDays,
            List<String> earlier) {
        Late {
            TomlFile.require(graceMinutes >= 0, "\"grace-minutes\" must be 0 or more");
            earlier = requireNonNullElse(earlier, List.of());
            TomlFile.require(freeDays >= 0 && freeDays % 1 == 0, "\"free-days\" must be a whole number, 0 or more");
            TomlFile.require(
                    freeDays > 0 || earlier.isEmpty(),
                    "\"earlier\" is read only for free days. Add free-days, or check how it is spelt; or remove earlier");
            percentPerDay = percent("percent-per-day", percentPerDay, 0);
            capPercent = percent("cap-percent", capPercent, 100);
            flatPercent = percent("flat-percent", flatPercent, 0);
        }

        private static BigDecimal percent(String key, @Nullable BigDecimal given, int otherwise) {
            BigDecimal percent = requireNonNullElse(given, BigDecimal.valueOf(otherwise));
            TomlFile.require(
                    percent.signum() >= 0 && percent.doubleValue() <= 100, "\"" + key + "\" must be from 0 to 100");
            return percent;
        }
    }

    static final class ToLateRule extends StdConverter<Late, LateRule> {
        @Override
        public LateRule convert(Late late) {
            try {
                ZoneId zone = ZoneId.of(late.zone);
                ZonedDateTime due = Dates.parse(late.due, zone, BadInput::new).withZoneSameInstant(zone);
                return new LateRule(
                        due,
                        Duration.ofSeconds(Math.round(late.graceMinutes * 60)),
                        late.percentPerDay,
                        late.capPercent,
                        late.flatPercent,
                        (long) late.freeDays,
                        late.earlier);
            } catch (DateTimeException e) {
                throw new BadInput("\"" + late.zone + "\" is not a time zone. Write one such as \"Europe/Berlin\"");
            }
        }
    }

    static final class ToMatch extends StdConverter<JsonNode, Match> {
        @Override
        public Match convert(JsonNode value) {
            List<String> ids =
                    value.isArray() ? value.valueStream().map(JsonNode::asText).toList() : List.of(value.asText());
            TomlFile.require(
                    !ids.isEmpty() && !ids.contains(""),
                    "it must be an id in quotes, or a list such as [\"ann\", \"bo\"]");
            return new Match(ids, value.isArray());
        }
    }
}

package gradekit.cli.intake;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.input.Text;
import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code userId-assignmentId - who - when}, as a folder or with {@code - file} after it. */
final class BrightspaceDownload implements Lms {

    // The date is the first field with a year and another number in it, in whatever language.
    private static final Pattern ENTRY = Pattern.compile(
            "(?s)((\\d+)-\\d+ - (.+?) - ((?=(?:(?! - ).)*?\\d\\D+\\d)(?:(?! - ).)*?\\b20\\d\\d\\b(?:(?! - ).)*))(?: - (.+))?");
    private static final Pattern AMERICAN =
            Pattern.compile("([A-Za-z]{3})[A-Za-z]*\\.? (\\d{1,2}), (\\d{4}) (\\d{1,2})[:_]?(\\d\\d) ?([AP]M)");

    @Override
    public Origin origin() {
        return Origin.BRIGHTSPACE;
    }

    @Override
    public List<Piece> read(String entry) {
        Matcher it = ENTRY.matcher(entry);
        if (!it.matches()) {
            return List.of();
        }
        Handin handin =
                new Handin(Origin.BRIGHTSPACE, time(Text.squeeze(it.group(4))), false, it.group(1) + "/report.html");
        return List.of(new Piece(
                it.group(2), Text.squeeze(it.group(3)), it.group(4), requireNonNullElse(it.group(5), ""), handin, 0));
    }

    private static @Nullable LocalDateTime time(String when) {
        Matcher it = AMERICAN.matcher(when);
        try {
            return it.matches()
                    ? LocalDateTime.parse(
                            it.replaceFirst("$1 $2 $3 $4:$5 $6"),
                            DateTimeFormatter.ofPattern("MMM d uuuu h:mm a", Locale.US))
                    : null;
        } catch (DateTimeParseException inAnotherLanguage) {
            return null;
        }
    }
}

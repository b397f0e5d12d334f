package gradekit.cli.intake;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code name[_LATE]_userId_attachmentId_file}. A group's name can end in a number, and a file's can start with one. */
final class CanvasDownload implements Lms {

    private static final String UPLOAD = "_(?:(\\d+)_(.+)|((?:text|link)\\.html))";
    private static final Pattern ANONYMOUS = Pattern.compile("(?s)(LATE_)?anon_([A-Za-z0-9]+)" + UPLOAD);
    private static final Pattern NAMED = Pattern.compile("(?s)(_LATE|_late)?_(\\d+)" + UPLOAD);

    // The first number that could be a user's id, with the name before it.
    private static final Pattern FIRST_NUMBER =
            Pattern.compile("([\\w-]+?)(?:_LATE|_late)?(_\\d+)_", Pattern.UNICODE_CHARACTER_CLASS);

    @Override
    public Origin origin() {
        return Origin.CANVAS;
    }

    @Override
    public List<Piece> read(String entry) {
        Matcher anonymous = ANONYMOUS.matcher(entry);
        if (anonymous.matches()) {
            return List.of(piece(entry, "anon-" + anonymous.group(2), "Anonymous " + anonymous.group(2), anonymous));
        }
        Matcher first = FIRST_NUMBER.matcher(entry);
        if (!first.lookingAt()) {
            return List.of();
        }
        List<Piece> readings = new ArrayList<>();
        // LATE stands right before the user's id, so it leaves no doubt.
        boolean marked = first.end(1) < first.start(2);
        for (int nameEnd : marked ? List.of(first.end(1)) : List.of(first.end(1), first.end(2))) {
            Matcher rest = NAMED.matcher(entry).region(nameEnd, entry.length());
            if (rest.matches()) {
                readings.add(piece(entry, rest.group(2), entry.substring(0, nameEnd), rest));
            }
        }
        return readings;
    }

    // Canvas shows feedback under the upload's own name, so it must be of the same type.
    private static Piece piece(String entry, String id, String name, Matcher it) {
        String file = requireNonNullElse(it.group(4), "" + it.group(5));
        String type = file.matches("(?is).*\\.(zip|jar)") ? "zip" : file.matches("(?is).*\\.(java|txt)") ? "txt" : "";
        String feedback =
                it.group(3) == null || type.isEmpty() ? "" : entry.substring(0, it.end(3)) + "_feedback." + type;
        return new Piece(
                id,
                name,
                "",
                file,
                new Handin(Origin.CANVAS, null, it.group(1) != null, feedback),
                it.group(3) == null ? 0 : it.group(3).length());
    }
}

package gradekit.cli.intake;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.input.Text;
import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import gradekit.cli.result.Student;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code assignment_username_attempt_time[_file]}. Both the assignment and the username may hold underscores. */
final class BlackboardDownload implements Lms {

    private static final Pattern ENTRY =
            Pattern.compile("(?s)(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(.+))");
    private static final Pattern RECEIPT = Pattern.compile("[^:\n]+: *([^\n]*) \\(([^()\n]+)\\) *\n");

    @Override
    public Origin origin() {
        return Origin.BLACKBOARD;
    }

    /** Until it is identified, a piece's id is the assignment and the username together. */
    @Override
    public List<Piece> read(String entry) {
        Matcher it = ENTRY.matcher(entry);
        try {
            if (it.matches()) {
                LocalDateTime time = LocalDateTime.parse(
                        it.group(2), DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss", Locale.ROOT));
                return List.of(new Piece(
                        it.group(1),
                        "",
                        it.group(2),
                        requireNonNullElse(it.group(3), ""),
                        new Handin(Origin.BLACKBOARD, time, false, ""),
                        0));
            }
        } catch (DateTimeParseException notATime) {
            return List.of();
        }
        return List.of();
    }

    @Override
    public Student identify(Piece piece, Map<Node, Piece> download, Set<String> knownIds) throws IOException {
        for (Map.Entry<Node, Piece> entry : download.entrySet()) {
            if (entry.getValue().id().equals(piece.id())
                    && entry.getValue().fileName().isEmpty()
                    && entry.getKey() instanceof Node.File file) {
                try (InputStream in = file.content().get()) {
                    Matcher receipt = RECEIPT.matcher(Text.decode(in.readNBytes(1 << 16)));
                    if (receipt.lookingAt() && piece.id().endsWith("_" + receipt.group(2))) {
                        return new Student(receipt.group(2), receipt.group(1));
                    }
                }
            }
        }
        // The assignment is a start that the entries share. The gradebook says how much of that start it is.
        List<String> usernames = new ArrayList<>();
        long most = 0;
        for (int cut = piece.id().indexOf('_') + 1; cut > 0; cut = piece.id().indexOf('_', cut) + 1) {
            String assignment = piece.id().substring(0, cut);
            long sharing = download.values().stream()
                    .filter(other -> other.id().startsWith(assignment))
                    .count();
            most = Math.max(most, sharing);
            if (sharing == most && sharing * 2 > download.size()) {
                usernames.add(piece.id().substring(cut));
            }
        }
        List<String> known = usernames.stream().filter(knownIds::contains).toList();
        boolean sure = known.size() == 1 || (known.isEmpty() && !usernames.isEmpty());
        String id = !sure ? piece.id() : known.isEmpty() ? usernames.get(usernames.size() - 1) : known.get(0);
        return new Student(id, id);
    }
}

package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.CsvTable;
import gradekit.cli.intake.FileNode;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.harness.input.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Blackboard names an entry {@code assignment_username_attempt_time[_file]}. The word is translated. Both the assignment and the username may hold underscores. */
record Blackboard() implements Lms {

    private static final Pattern ENTRY =
            Pattern.compile("(?s)(.+?_.+?)_[\\p{L}\\p{M} ]+_(\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(.+))");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss", Locale.ROOT);
    private static final Pattern RECEIPT = Pattern.compile("[^:\n]+: *([^\n]*) \\(([^()\n]+)\\) *\n");

    @Override
    public boolean takesFeedback() {
        return false;
    }

    @Override
    public IdKind idKind() {
        return IdKind.USERNAME;
    }

    @Override
    public ExportFormat export(CsvTable table) {
        return new Export(table);
    }

    /** Until it is identified, an entry's id is the assignment and the username together. */
    @Override
    public List<DownloadEntry> read(FileNode node) {
        Matcher name = ENTRY.matcher(node.name());
        if (!name.matches()) {
            return List.of();
        }
        try {
            SubmissionInfo info =
                    new SubmissionInfo(SubmissionInfo.Timing.TIMED, LocalDateTime.parse(name.group(2), TIME), "");
            String file = requireNonNullElse(name.group(3), "");
            return List.of(new DownloadEntry(node, name.group(1), "", name.group(2), file, info, 0));
        } catch (DateTimeParseException notATime) {
            return List.of();
        }
    }

    /** Reads the receipt that comes with each attempt. Without one, the username must be cut out of the entry's name. */
    @Override
    public Student identify(DownloadEntry own, List<DownloadEntry> download, Set<String> knownIds) throws IOException {
        for (DownloadEntry entry : download) {
            if (entry.id().equals(own.id())
                    && entry.fileName().isEmpty()
                    && entry.node() instanceof FileNode.File file) {
                try (InputStream in = file.content().get()) {
                    Matcher receipt = RECEIPT.matcher(TextFile.decode(in.readNBytes(1 << 16)));
                    if (receipt.lookingAt() && own.id().endsWith("_" + receipt.group(2))) {
                        return new Student(receipt.group(2), receipt.group(1));
                    }
                }
            }
        }
        String username = usernameIn(own.id(), download, knownIds);
        return new Student(username, username);
    }

    // The assignment's name is a start that most entries share. The gradebook says how much of that start it is.
    private static String usernameIn(String id, List<DownloadEntry> download, Set<String> knownIds) {
        List<String> usernames = new ArrayList<>();
        long most = 0;
        for (int cut = id.indexOf('_') + 1; cut > 0; cut = id.indexOf('_', cut) + 1) {
            String assignment = id.substring(0, cut);
            long sharing = download.stream()
                    .filter(other -> other.id().startsWith(assignment))
                    .count();
            most = Math.max(most, sharing);
            if (sharing == most && sharing * 2 > download.size()) {
                usernames.add(id.substring(cut));
            }
        }
        List<String> known = usernames.stream().filter(knownIds::contains).toList();
        if (known.size() == 1) {
            return known.get(0);
        }
        return known.isEmpty() && !usernames.isEmpty() ? usernames.get(usernames.size() - 1) : id;
    }

    /** Blackboard's keys are the username, and the id after the bar in a column's header. */
    private static final class Export extends ExportFormat {
        // A calculated column has "up to" before its points.
        Export(CsvTable table) {
            super(table, table.columnsLike("(?!.*\\[.*up.?to).*\\|.?\\d+"), "Last Name", "First Name", "Username");
        }

        @Override
        boolean fits() {
            return table.has("Username") && !gradeColumns.isEmpty();
        }

        @Override
        List<String> ids(CsvTable.Row row) {
            return cells(row, "Username", "Student ID").toList();
        }

        @Override
        Optional<String> warning(int column) {
            if (inHeader(column, "\\[[^\\[]*(Percent)").isEmpty()) {
                return Optional.empty();
            }
            return Optional.of("Blackboard shows this column as a percentage, and may read the points as percent."
                    + " Check its preview, or set the column's display to Score.");
        }

        @Override
        String title(String header) {
            return header.replaceFirst("(?i)\\[Total.*", "");
        }

        @Override
        String maximum(int column) {
            return inHeader(column, "\\[[^\\[]*?:[ _]?([\\d.,]+)[^\\[]*$");
        }
    }
}

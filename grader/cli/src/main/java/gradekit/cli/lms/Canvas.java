package gradekit.cli.lms;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.intake.FileNode;
import gradekit.cli.score.SubmissionInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Canvas names an entry {@code name[_LATE]_userId_attachmentId_file}. A group's name can end in a number, and a file's can start with one. */
record Canvas() implements Lms {

    private static final String UPLOAD = "_(?:(\\d+)_(.+)|((?:text|link)\\.html))";
    private static final Pattern ANONYMOUS = Pattern.compile("(?s)(LATE_)?anon_([A-Za-z0-9]+)" + UPLOAD);
    private static final Pattern NAMED = Pattern.compile("(?s)(_LATE|_late)?_(\\d+)" + UPLOAD);

    // The first number that could be a user's id, with the name before it.
    private static final Pattern FIRST_NUMBER =
            Pattern.compile("([\\w-]+?)(?:_LATE|_late)?(_\\d+)_", Pattern.UNICODE_CHARACTER_CLASS);

    @Override
    public IdKind idKind() {
        return IdKind.EXPORTED_NUMBER;
    }

    @Override
    public ExportFormat export(CsvTable table) {
        return new Export(table);
    }

    @Override
    public List<DownloadEntry> read(FileNode node) {
        String entry = node.name();
        // Canvas makes no folders. A student's own folder may well have two numbers in its name.
        if (node instanceof FileNode.Folder) {
            return List.of();
        }
        Matcher anonymous = ANONYMOUS.matcher(entry);
        if (anonymous.matches()) {
            return List.of(entry(node, "anon-" + anonymous.group(2), "Anonymous " + anonymous.group(2), anonymous));
        }
        Matcher first = FIRST_NUMBER.matcher(entry);
        if (!first.lookingAt()) {
            return List.of();
        }
        List<DownloadEntry> readings = new ArrayList<>();
        // LATE stands right before the user's id, so it leaves no doubt.
        boolean marked = first.end(1) < first.start(2);
        for (int nameEnd : marked ? List.of(first.end(1)) : List.of(first.end(1), first.end(2))) {
            Matcher rest = NAMED.matcher(entry).region(nameEnd, entry.length());
            if (rest.matches()) {
                readings.add(entry(node, rest.group(2), entry.substring(0, nameEnd), rest));
            }
        }
        return readings;
    }

    private static DownloadEntry entry(FileNode node, String id, String name, Matcher parts) {
        boolean isUpload = parts.group(3) != null;
        String file = parts.group(isUpload ? 4 : 5);
        String ending = isUpload ? feedbackEnding(file) : "";
        String feedback = ending.isEmpty() ? "" : node.name().substring(0, parts.end(3)) + "_feedback" + ending;
        SubmissionInfo.Timing flag =
                parts.group(1) != null ? SubmissionInfo.Timing.FLAGGED_LATE : SubmissionInfo.Timing.FLAGGED_ON_TIME;
        int digits = StringUtils.length(parts.group(3));
        return new DownloadEntry(node, id, name, "", file, new SubmissionInfo(flag, null, feedback), digits);
    }

    // Canvas shows feedback under the upload's own name, so it must be of the same type.
    private static String feedbackEnding(String upload) {
        if (upload.matches("(?is).*\\.(zip|jar)")) {
            return ".zip";
        }
        return upload.matches("(?is).*\\.(java|txt)") ? ".txt" : "";
    }

    /** Canvas wants every identity column, up to Section. A row without an id holds the maximums. */
    private static final class Export extends ExportFormat {
        private static final String[] IDENTITY = {
            "Student",
            "LastName",
            "FirstName",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Integration ID",
            "Root Account",
            "Section"
        };

        Export(CsvTable table) {
            super(table, table.columnsLike(".*\\( ?\\d+ ?\\)"), IDENTITY);
        }

        @Override
        boolean fits() {
            return table.has("Student", "LastName")
                    && table.has("ID")
                    && table.has("Section")
                    && !gradeColumns.isEmpty();
        }

        @Override
        List<String> ids(CsvTable.Row row) {
            boolean student = !cell(row, "ID").isEmpty()
                    && !NameNormalizer.fold(name(row)).equals("teststudent");
            return student ? cells(row, "ID", "SIS Login ID", "SIS User ID").toList() : List.of();
        }

        @Override
        String name(CsvTable.Row row) {
            return table.has("Student") ? cell(row, "Student").replaceFirst("(.*?), *(.*)", "$2 $1") : super.name(row);
        }

        @Override
        String section(CsvTable.Row row) {
            return cell(row, "Section");
        }

        @Override
        Optional<String> warning(int column) {
            String words = inHeader(column, "((?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade))");
            if (!words.isEmpty()) {
                return Optional.of("Canvas drops a column whose title contains \"" + words
                        + "\", and says nothing. Rename the assignment, and export again.");
            }
            return cellsOfNoStudent(column).anyMatch(cell -> cell.startsWith("("))
                    ? Optional.of("Canvas marks this column as read only, and will drop it.")
                    : Optional.empty();
        }

        @Override
        String title(String header) {
            return header.replaceFirst("\\(\\d+\\)\\s*$", "");
        }

        @Override
        String maximum(int column) {
            return cellsOfNoStudent(column)
                    .filter(cell -> cell.matches("\\d.*"))
                    .findFirst()
                    .orElse("");
        }

        private Stream<String> cellsOfNoStudent(int column) {
            return table.rows().stream()
                    .filter(row -> cell(row, "ID").isEmpty())
                    .map(row -> row.at(column));
        }
    }
}

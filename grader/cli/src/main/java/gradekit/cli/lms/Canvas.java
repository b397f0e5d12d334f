package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;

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
        // Canvas makes no folders, so a student's folder with two numbers in its name is not taken for one of its
        // entries.
        if (node instanceof FileNode.Folder) {
            return List.of();
        }
        Matcher anonymous = ANONYMOUS.matcher(entry);
        if (anonymous.matches()) {
            return List.of(entry(entry, "anon-" + anonymous.group(2), "Anonymous " + anonymous.group(2), anonymous));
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
                readings.add(entry(entry, rest.group(2), entry.substring(0, nameEnd), rest));
            }
        }
        return readings;
    }

    // Canvas shows feedback under the upload's own name, so it must be of the same type.
    private static DownloadEntry entry(String entry, String id, String name, Matcher it) {
        String file = requireNonNullElse(it.group(4), "" + it.group(5));
        String type = file.matches("(?is).*\\.(zip|jar)") ? "zip" : file.matches("(?is).*\\.(java|txt)") ? "txt" : "";
        String feedback =
                it.group(3) == null || type.isEmpty() ? "" : entry.substring(0, it.end(3)) + "_feedback." + type;
        SubmissionInfo.Timing flag =
                it.group(1) != null ? SubmissionInfo.Timing.FLAGGED_LATE : SubmissionInfo.Timing.FLAGGED_ON_TIME;
        int digits = StringUtils.length(it.group(3));
        return new DownloadEntry(id, name, "", file, new SubmissionInfo(flag, null, feedback), digits);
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
            return Optional.of("Canvas marks this column as read only, and will drop it.")
                    .filter(it -> table.rows().stream()
                            .anyMatch(row ->
                                    cell(row, "ID").isEmpty() && row.at(column).startsWith("(")));
        }

        @Override
        String title(String header) {
            return header.replaceFirst("\\(\\d+\\)\\s*$", "");
        }

        @Override
        String maximum(int column) {
            Stream<CsvTable.Row> unowned =
                    table.rows().stream().filter(row -> cell(row, "ID").isEmpty());
            return unowned.map(row -> row.at(column))
                    .filter(cell -> cell.matches("\\d.*"))
                    .findFirst()
                    .orElse("");
        }
    }
}

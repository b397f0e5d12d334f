package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.intake.FileNode;
import gradekit.cli.score.SubmissionInfo;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brightspace names an entry {@code userId-assignmentId - who - when}, as a folder or with {@code - file} after it. */
record Brightspace() implements Lms {

    // The date is the first field with a year and another number in it, in whatever language.
    private static final Pattern ENTRY = Pattern.compile(
            "(?s)((\\d+)-\\d+ - (.+?) - ((?=(?:(?! - ).)*?\\d\\D+\\d)(?:(?! - ).)*?\\b20\\d\\d\\b(?:(?! - ).)*))(?: - (.+))?");

    @Override
    public IdKind idKind() {
        return IdKind.PRIVATE_NUMBER;
    }

    @Override
    public ExportFormat export(CsvTable table) {
        return new Export(table);
    }

    @Override
    public List<DownloadEntry> read(FileNode node) {
        Matcher name = ENTRY.matcher(node.name());
        if (!name.matches()) {
            return List.of();
        }
        String when = name.group(4);
        SubmissionInfo info = new SubmissionInfo(
                SubmissionInfo.Timing.TIMED, LocalDates.read(when).orElse(null), name.group(1) + "/report.html");
        String who = NameNormalizer.squeeze(name.group(3));
        return List.of(
                new DownloadEntry(node, name.group(2), who, when, requireNonNullElse(name.group(5), ""), info, 0));
    }

    /** Brightspace's export does not have the download's ids, so its students are found by username or by name. */
    private static final class Export extends ExportFormat {
        Export(CsvTable table) {
            super(table, table.columnsLike(".*Points.?Grade.*"), "OrgDefinedId", "Username", "End-of-Line Indicator");
        }

        @Override
        boolean fits() {
            return table.has("OrgDefinedId", "Username") && table.has("End-of-Line Indicator");
        }

        @Override
        List<String> ids(CsvTable.Row row) {
            return cells(row, "Username", "OrgDefinedId")
                    .map(id -> id.replaceFirst("^#", ""))
                    .filter(id -> !id.isEmpty())
                    .toList();
        }

        @Override
        String title(String header) {
            return header.replaceFirst("(?i)Points Grade.*", "");
        }

        @Override
        String maximum(int column) {
            return inHeader(column, "MaxPoints: ?([\\d.,]+)");
        }
    }
}

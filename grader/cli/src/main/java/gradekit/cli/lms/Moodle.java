package gradekit.cli.lms;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.Table;
import gradekit.cli.intake.Node;
import gradekit.cli.score.SubmissionInfo;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moodle names an entry {@code Name_participantId_assignsubmission_plugin}, as a folder or as the start of a file's name. */
record Moodle() implements Lms {

    private static final Pattern ENTRY = Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*))?");

    @Override
    public IdKind idKind() {
        return IdKind.EXPORTED_NUMBER;
    }

    @Override
    public ExportFormat export(Table table) {
        return new Export(table);
    }

    @Override
    public List<DownloadEntry> read(Node node) {
        String entry = node.name();
        Matcher it = ENTRY.matcher(entry);
        if (!it.matches()) {
            return List.of();
        }
        String name = it.group(1).replace('_', ' ');
        // The default group has no id, and so cannot get feedback.
        String feedback = it.group(2) == null ? "" : name + "_" + it.group(2) + "_assignsubmission_file/report.html";
        SubmissionInfo info = new SubmissionInfo(SubmissionInfo.Timing.UNKNOWN, null, feedback);
        String id = requireNonNullElse(it.group(2), name);
        return List.of(new DownloadEntry(id, name, "", requireNonNullElse(it.group(3), ""), info, 0));
    }

    /** Moodle's offline grading worksheet, in English or German. It is the export whose ids are the download's. */
    private static final class Export extends ExportFormat {
        private static final String GRADED = "Last modified (grade)";
        private static final String GRADED_DE = "Zuletzt ge\u00e4ndert (Bewertung)";
        private static final String NAME_DE = "Vollst\u00e4ndiger Name";
        private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("EEEE, d MMMM uuuu, [h:mm a][H:mm]")
                .toFormatter(Locale.US);

        // The comment column is not kept, since a blank one erases a comment.
        Export(Table table) {
            super(
                    table,
                    table.columns("Grade", "Bewertung"),
                    table.has("Identifier") ? "Identifier" : "ID",
                    "Full name",
                    NAME_DE,
                    GRADED,
                    GRADED_DE);
        }

        @Override
        boolean fits() {
            return keptColumns.size() >= 2 && !gradeColumns.isEmpty() && table.has(GRADED, GRADED_DE);
        }

        @Override
        List<String> ids(Table.Row row) {
            String id = cell(row, "Identifier", "ID").replaceAll("\\D", "");
            return id.isEmpty()
                    ? List.of()
                    : List.of(id, cell(row, "Email address").replaceFirst("@.*", ""));
        }

        @Override
        String name(Table.Row row) {
            return cell(row, "Full name", NAME_DE);
        }

        @Override
        String maximum(int column) {
            return table.rows().isEmpty() ? "" : cell(table.rows().get(0), "Maximum grade", "Bestwertung");
        }

        @Override
        String group(Table.Row row) {
            return cell(row, "Group", "Gruppe");
        }

        @Override
        @Nullable
        LocalDateTime handedIn(Table.Row row) {
            try {
                return LocalDateTime.parse(cell(row, "Last modified (submission)"), TIME);
            } catch (DateTimeParseException noneOrInAnotherLanguage) {
                return null;
            }
        }
    }
}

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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moodle names an entry {@code Name_participantId_assignsubmission_plugin}, as a folder or as the start of a file's name. */
record Moodle() implements Lms {

    private static final Pattern ENTRY = Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*))?");

    @Override
    public String description() {
        return "a Moodle download";
    }

    @Override
    public IdKind idKind() {
        return IdKind.EXPORTED_NUMBER;
    }

    @Override
    public Optional<ExportFormat> export(Table table) {
        return new Export(table).keptColumns().size() >= 2
                        && table.has("Grade", "Bewertung")
                        && table.has("Last modified (grade)", "Zuletzt ge\u00e4ndert (Bewertung)")
                ? Optional.of(new Export(table))
                : Optional.empty();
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
        return List.of(new DownloadEntry(
                requireNonNullElse(it.group(2), name),
                name,
                "",
                requireNonNullElse(it.group(3), ""),
                new SubmissionInfo(SubmissionInfo.Timing.UNKNOWN, null, feedback),
                0));
    }

    /** Moodle's offline grading worksheet, in English or German. It is the export whose ids are the download's. */
    private record Export(Table table) implements ExportFormat {

        private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("EEEE, d MMMM uuuu, [h:mm a][H:mm]")
                .toFormatter(Locale.US);

        @Override
        public List<String> ids(Table.Row row) {
            String id = row.at(table.column("Identifier", "ID")).replaceAll("\\D", "");
            return id.isEmpty()
                    ? List.of()
                    : List.of(id, row.at(table.column("Email address")).replaceFirst("@.*", ""));
        }

        @Override
        public String name(Table.Row row) {
            return row.at(table.column("Full name", "Vollst\u00e4ndiger Name"));
        }

        @Override
        public List<Integer> gradeColumns() {
            return List.of(table.column("Grade", "Bewertung"));
        }

        @Override
        public String maximum(int column) {
            return table.rows().stream()
                    .map(row -> row.at(table.column("Maximum grade", "Bestwertung")))
                    .findFirst()
                    .orElse("");
        }

        // The comment column is left out, since a blank one erases a comment.
        @Override
        public List<Integer> keptColumns() {
            return present(
                    table.has("Identifier") ? "Identifier" : "ID",
                    "Full name",
                    "Vollst\u00e4ndiger Name",
                    "Last modified (grade)",
                    "Zuletzt ge\u00e4ndert (Bewertung)");
        }

        @Override
        public String group(Table.Row row) {
            return row.at(table.column("Group", "Gruppe"));
        }

        @Override
        public @Nullable LocalDateTime handedIn(Table.Row row) {
            try {
                return LocalDateTime.parse(row.at(table.column("Last modified (submission)")), TIME);
            } catch (DateTimeParseException noneOrInAnotherLanguage) {
                return null;
            }
        }
    }
}

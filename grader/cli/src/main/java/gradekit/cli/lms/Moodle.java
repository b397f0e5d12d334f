package gradekit.cli.lms;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gradekit.cli.course.CsvTable;
import gradekit.cli.intake.FileNode;
import gradekit.cli.score.SubmissionInfo;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
    public ExportFormat export(CsvTable table) {
        return new Export(table);
    }

    @Override
    public List<DownloadEntry> read(FileNode node) {
        Matcher parts = ENTRY.matcher(node.name());
        if (!parts.matches()) {
            return List.of();
        }
        String name = parts.group(1).replace('_', ' ');
        // The default group has no id, and so cannot get feedback. Before 4.1, Moodle needs the last underscore.
        String feedback =
                parts.group(2) == null ? "" : name + "_" + parts.group(2) + "_assignsubmission_file_/report.html";
        SubmissionInfo info = new SubmissionInfo(SubmissionInfo.Timing.UNKNOWN, null, feedback);
        String id = requireNonNullElse(parts.group(2), name);
        return List.of(new DownloadEntry(node, id, name, "", requireNonNullElse(parts.group(3), ""), info, 0));
    }

    /** Moodle's offline grading worksheet, in English or German. It is the export whose ids are the download's. */
    private static final class Export extends ExportFormat {
        private static final String GRADED = "Last modified (grade)";
        private static final String GRADED_DE = "Zuletzt ge\u00e4ndert (Bewertung)";
        private static final String NAME_DE = "Vollst\u00e4ndiger Name";
        private static final String[] HANDED_IN = {"Last modified (submission)", "Zuletzt ge\u00e4ndert (Abgabe)"};
        private static final String[] DUE = {"Due date", "F\u00e4lligkeitsdatum"};
        private static final Pattern EXTENSION =
                Pattern.compile("(?i)(?:Extension granted until|Verl\u00e4ngertes Abgabeende bis):? ?(.*?)(?: - .*)?$");

        private @Nullable String usualDue;

        // The comment column is not kept, since a blank one erases a comment.
        Export(CsvTable table) {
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
        List<String> ids(CsvTable.Row row) {
            String id = cell(row, "Identifier", "ID").replaceAll("\\D", "");
            return id.isEmpty()
                    ? List.of()
                    : List.of(id, cell(row, "Email address").replaceFirst("@.*", ""));
        }

        @Override
        String name(CsvTable.Row row) {
            return cell(row, "Full name", NAME_DE);
        }

        @Override
        String maximum(int column) {
            return table.rows().isEmpty() ? "" : cell(table.rows().get(0), "Maximum grade", "Bestwertung");
        }

        @Override
        boolean takesBonus() {
            return false;
        }

        @Override
        String group(CsvTable.Row row) {
            return cell(row, "Group", "Gruppe");
        }

        @Override
        String section(CsvTable.Row row) {
            return group(row);
        }

        @Override
        boolean isDraft(CsvTable.Row row) {
            return cell(row, "Status").matches("(?i)(Draft|Entwurf).*");
        }

        @Override
        boolean showsHandIn(CsvTable.Row row) {
            return isDraft(row)
                    || cell(row, "Status").matches("(?i)(Submitted|Zur Bewertung).*")
                    || !cell(row, HANDED_IN).matches("-?");
        }

        // A "Due date" column appears once anyone has an override. Then the others have the usual date there.
        @Override
        Optional<String> ownDueDate(CsvTable.Row row, @Nullable LocalDateTime usual) {
            Matcher extension = EXTENSION.matcher(cell(row, "Status"));
            if (extension.find()) {
                return Optional.of(extension.group(1));
            }
            if (usualDue == null) {
                usualDue = findUsualDue(usual);
            }
            String due = cell(row, DUE);
            boolean later = usual != null
                    && LocalDates.read(due).filter(usual::isBefore).isPresent();
            return !due.matches("-?") && (later || !due.equals(usualDue)) ? Optional.of(due) : Optional.empty();
        }

        // The usual date is the one in the settings, or else the commonest, or else the earliest.
        private String findUsualDue(@Nullable LocalDateTime inSettings) {
            Map<String, Long> counts = table.rows().stream().collect(groupingBy(row -> cell(row, DUE), counting()));
            Function<String, LocalDateTime> time = due -> LocalDates.read(due).orElse(LocalDateTime.MAX);
            return Collections.min(
                    counts.keySet(),
                    comparing((String due) -> !time.apply(due).equals(inSettings))
                            .thenComparing(due -> -counts.getOrDefault(due, 0L))
                            .thenComparing(time));
        }

        @Override
        SubmissionInfo withTimes(SubmissionInfo info, CsvTable.Row row) {
            return table.has(HANDED_IN)
                    ? info.at(LocalDates.read(cell(row, HANDED_IN)).orElse(null))
                    : info;
        }
    }
}

package gradekit.cli.gradebook;

import gradekit.cli.input.Table;
import gradekit.cli.result.Origin;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moodle's offline grading worksheet, in English or German. It is the export whose ids are the download's. */
record MoodleBook(Table table) implements Book {

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("EEEE, d MMMM uuuu, [h:mm a][H:mm]")
            .toFormatter(Locale.US);

    static Optional<Book> of(Table table) {
        return new MoodleBook(table).keptColumns().size() >= 2
                        && table.has("Grade", "Bewertung")
                        && table.has("Last modified (grade)", "Zuletzt ge\u00e4ndert (Bewertung)")
                ? Optional.of(new MoodleBook(table))
                : Optional.empty();
    }

    @Override
    public Origin origin() {
        return Origin.MOODLE;
    }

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

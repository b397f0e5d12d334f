package gradekit.cli.lms;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.score.SubmissionInfo;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one kind of export lays out its students and its grade columns. */
abstract class ExportFormat {
    final CsvTable table;
    final List<Integer> gradeColumns;

    /** The columns that the import needs besides the grade. */
    final List<Integer> keptColumns;

    ExportFormat(CsvTable table, List<Integer> gradeColumns, String... keptColumns) {
        this.table = table;
        this.gradeColumns = gradeColumns;
        this.keptColumns = table.columns(keptColumns);
    }

    /** Whether the table is such an export. */
    abstract boolean fits();

    /** Returns a row's ids, the one that the import uses first. A row with none is no student's. */
    abstract List<String> ids(CsvTable.Row row);

    /** Returns the column's maximum as it is written, or nothing. */
    String maximum(int column) {
        return "";
    }

    /** Returns a grade column's title, without the ids and points that the LMS adds. */
    String title(String header) {
        return header;
    }

    String name(CsvTable.Row row) {
        return (cell(row, "First name", "Given name") + " " + cell(row, "Last name", "Surname", "Family name")).strip();
    }

    String group(CsvTable.Row row) {
        return "";
    }

    String section(CsvTable.Row row) {
        return cell(row, "Section", "Group");
    }

    boolean isDraft(CsvTable.Row row) {
        return false;
    }

    boolean showsHandIn(CsvTable.Row row) {
        return false;
    }

    /** Returns a student's extension or override as it is written, given the due date of the settings. */
    Optional<String> ownDueDate(CsvTable.Row row, @Nullable LocalDateTime usual) {
        return Optional.empty();
    }

    /** Adds the time of hand-in, if this export has it. */
    SubmissionInfo withTimes(SubmissionInfo info, CsvTable.Row row) {
        return info;
    }

    /** Whether the import accepts a score above the column's maximum. */
    boolean takesBonus() {
        return true;
    }

    /** Says so if the LMS will not take an upload of this column as it is meant. */
    Optional<String> warning(int column) {
        return Optional.empty();
    }

    /** Returns the id that the import uses, or nothing if the row is no student's. */
    final String idOf(CsvTable.Row row) {
        return ids(row).stream().findFirst().orElse("");
    }

    /** Returns the cell in the first of these columns that the table has. */
    final String cell(CsvTable.Row row, String... names) {
        return row.at(table.column(names));
    }

    final Stream<String> cells(CsvTable.Row row, String... names) {
        return table.columns(names).stream().map(row::at);
    }

    /** Returns the first group of a pattern that is found in a column's header, or nothing. */
    final String inHeader(int column, String pattern) {
        Matcher found = Pattern.compile("(?i)" + pattern)
                .matcher(NameNormalizer.squeeze(table.header().get(column)));
        return found.find() ? found.group(1) : "";
    }
}

package gradekit.cli.lms;

import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import java.time.LocalDateTime;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one kind of export lays out its students and its grade columns. */
interface ExportFormat {

    Table table();

    /** Returns a row's ids, the one that the import uses first. A row with none is no student's. */
    List<String> ids(Table.Row row);

    String name(Table.Row row);

    List<Integer> gradeColumns();

    /** Returns the column's maximum as it is written, or nothing. */
    String maximum(int column);

    /** Returns the columns that the import needs besides the grade. */
    List<Integer> keptColumns();

    /** Returns a grade column's title, without the ids and points that the LMS adds. */
    default String title(String header) {
        return header;
    }

    default String group(Table.Row row) {
        return "";
    }

    default @Nullable LocalDateTime handedIn(Table.Row row) {
        return null;
    }

    default List<Integer> present(String... names) {
        return Stream.of(names)
                .map(table()::column)
                .filter(column -> column >= 0)
                .toList();
    }

    default String firstAndLast(Table.Row row) {
        return (row.at(table().column("First name", "Given name")) + " "
                        + row.at(table().column("Last name", "Surname", "Family name")))
                .strip();
    }

    default String inHeader(int column, String pattern) {
        Matcher it = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE)
                .matcher(Spelling.squeeze(table().header().get(column)));
        return it.find() ? it.group(1) : "";
    }
}

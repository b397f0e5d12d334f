package gradekit.cli.lms;

import gradekit.cli.course.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Any list of students with an id column, Moodle's course gradebook included. A plain one gets a score column. */
record Roster(Table table) implements ExportFormat {

    private static final List<String> IDS =
            List.of("id", "username", "login", "student id", "id number", "email", "email address");

    static Optional<ExportFormat> of(Table table) {
        boolean oneCell = table.header().size() == 1
                && !IDS.contains(table.header().get(0).strip().toLowerCase(Locale.ROOT));
        return table.has(IDS.toArray(String[]::new)) && !oneCell ? Optional.of(new Roster(table)) : Optional.empty();
    }

    @Override
    public List<String> ids(Table.Row row) {
        return present(IDS.toArray(String[]::new)).stream()
                .map(row::at)
                .filter(id -> !id.isEmpty())
                .flatMap(id -> Stream.of(id, id.replaceFirst("@.*", "")))
                .toList();
    }

    @Override
    public String name(Table.Row row) {
        return table.has("name", "full name", "student")
                ? row.at(table.column("name", "full name", "student"))
                : firstAndLast(row);
    }

    @Override
    public List<Integer> gradeColumns() {
        List<Integer> moodles = table.columnsLike("(?!Course total).*\\(Real\\)");
        return moodles.isEmpty() ? List.of(table.header().size()) : moodles;
    }

    @Override
    public String maximum(int column) {
        return "";
    }

    @Override
    public List<Integer> keptColumns() {
        return present(Stream.concat(
                        IDS.stream(), Stream.of("name", "full name", "student", "first name", "last name", "surname"))
                .toArray(String[]::new));
    }
}

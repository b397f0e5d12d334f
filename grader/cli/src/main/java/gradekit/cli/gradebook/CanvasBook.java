package gradekit.cli.gradebook;

import gradekit.cli.input.Table;
import gradekit.cli.result.Origin;
import java.util.List;
import java.util.Optional;

/** Canvas wants every identity column, up to Section. A row without an id holds the maximums. */
record CanvasBook(Table table) implements Book {

    static Optional<Book> of(Table table) {
        return table.has("Student", "LastName")
                        && table.has("ID")
                        && table.has("Section")
                        && !new CanvasBook(table).gradeColumns().isEmpty()
                ? Optional.of(new CanvasBook(table))
                : Optional.empty();
    }

    @Override
    public Origin origin() {
        return Origin.CANVAS;
    }

    @Override
    public List<String> ids(Table.Row row) {
        boolean student =
                !row.at(table.column("ID")).isEmpty() && !Table.fold(name(row)).equals("teststudent");
        return student
                ? present("ID", "SIS Login ID", "SIS User ID").stream()
                        .map(row::at)
                        .toList()
                : List.of();
    }

    @Override
    public String name(Table.Row row) {
        return table.has("Student")
                ? row.at(table.column("Student")).replaceFirst("(.*?), *(.*)", "$2 $1")
                : firstAndLast(row);
    }

    @Override
    public List<Integer> gradeColumns() {
        return table.columnsLike(".*\\( ?\\d+ ?\\)");
    }

    @Override
    public String maximum(int column) {
        return table.rows().stream()
                .filter(row ->
                        row.at(table.column("ID")).isEmpty() && row.at(column).matches("\\d.*"))
                .map(row -> row.at(column))
                .findFirst()
                .orElse("");
    }

    @Override
    public List<Integer> keptColumns() {
        return present(
                "Student",
                "LastName",
                "FirstName",
                "ID",
                "SIS User ID",
                "SIS Login ID",
                "Integration ID",
                "Root Account",
                "Section");
    }
}

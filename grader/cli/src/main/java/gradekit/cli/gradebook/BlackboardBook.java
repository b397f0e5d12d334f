package gradekit.cli.gradebook;

import gradekit.cli.input.Table;
import gradekit.cli.result.Origin;
import java.util.List;
import java.util.Optional;

/** Blackboard's keys are the username, and the id after the bar in a column's header. */
record BlackboardBook(Table table) implements Book {

    static Optional<Book> of(Table table) {
        return table.has("Username")
                        && !new BlackboardBook(table).gradeColumns().isEmpty()
                ? Optional.of(new BlackboardBook(table))
                : Optional.empty();
    }

    @Override
    public Origin origin() {
        return Origin.BLACKBOARD;
    }

    @Override
    public List<String> ids(Table.Row row) {
        return present("Username", "Student ID").stream().map(row::at).toList();
    }

    @Override
    public String name(Table.Row row) {
        return firstAndLast(row);
    }

    // A calculated column has "up to" before its points.
    @Override
    public List<Integer> gradeColumns() {
        return table.columnsLike("(?!.*\\[.*up.?to).*\\|.?\\d+");
    }

    @Override
    public String maximum(int column) {
        return inHeader(column, "\\[[^\\[]*?:[ _]?([\\d.,]+)[^\\[]*$");
    }

    @Override
    public List<Integer> keptColumns() {
        return present("Last Name", "First Name", "Username");
    }
}

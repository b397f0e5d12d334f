package gradekit.cli.gradebook;

import gradekit.cli.input.Table;
import gradekit.cli.result.Origin;
import java.util.List;
import java.util.Optional;

/** Brightspace's export does not have the download's ids, so its students are found by username or by name. */
record BrightspaceBook(Table table) implements Book {

    static Optional<Book> of(Table table) {
        return table.has("OrgDefinedId", "Username") && table.has("End-of-Line Indicator")
                ? Optional.of(new BrightspaceBook(table))
                : Optional.empty();
    }

    @Override
    public Origin origin() {
        return Origin.BRIGHTSPACE;
    }

    @Override
    public List<String> ids(Table.Row row) {
        return present("Username", "OrgDefinedId").stream()
                .map(column -> row.at(column).replaceFirst("^#", ""))
                .filter(id -> !id.isEmpty())
                .toList();
    }

    @Override
    public String name(Table.Row row) {
        return firstAndLast(row);
    }

    @Override
    public List<Integer> gradeColumns() {
        return table.columnsLike(".*Points.?Grade.*");
    }

    @Override
    public String maximum(int column) {
        return inHeader(column, "MaxPoints: ?([\\d.,]+)");
    }

    @Override
    public List<Integer> keptColumns() {
        return present("OrgDefinedId", "Username", "End-of-Line Indicator");
    }
}

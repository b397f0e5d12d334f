package gradekit.cli.lms;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Any list of students with an id column, Moodle's course gradebook included. A plain one gets a score column. */
final class Roster extends ExportFormat {
    private static final String[] IDS = {"id", "username", "login", "student id", "id number", "email", "email address"
    };
    private static final String[] NAMES = {"name", "full name", "student", "first name", "last name", "surname"};

    Roster(CsvTable table) {
        super(table, gradeColumns(table), ArrayUtils.addAll(IDS, NAMES));
    }

    // With the wrong separator, a whole header is one cell.
    @Override
    boolean fits() {
        return table.header().size() > 1
                ? table.has(IDS)
                : List.of(IDS)
                        .contains(NameNormalizer.caseless(table.header().get(0).strip()));
    }

    @Override
    List<String> ids(CsvTable.Row row) {
        return cells(row, IDS)
                .filter(id -> !id.isEmpty())
                .flatMap(id -> Stream.of(id, id.replaceFirst("@.*", "")))
                .toList();
    }

    @Override
    String name(CsvTable.Row row) {
        return cells(row, "name", "full name", "student").findFirst().orElse(super.name(row));
    }

    private static List<Integer> gradeColumns(CsvTable table) {
        List<Integer> moodles = table.columnsLike("(?!Course total).*\\(Real\\)");
        return moodles.isEmpty() ? List.of(table.header().size()) : moodles;
    }
}

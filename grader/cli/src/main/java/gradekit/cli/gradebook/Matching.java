package gradekit.cli.gradebook;

import static java.util.stream.Collectors.joining;

import gradekit.cli.input.Table;
import gradekit.cli.input.Text;
import gradekit.cli.result.Origin;
import gradekit.cli.result.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which rows of the export belong to which submission. It never guesses between two students. */
final class Matching {

    private final Book book;
    private final Map<String, List<Table.Row>> byId = new HashMap<>();
    private final Map<String, List<Table.Row>> byName = new HashMap<>();
    private final Map<String, List<Table.Row>> byGroup = new HashMap<>();

    Matching(Book book, List<Table.Row> rows) {
        this.book = book;
        for (Table.Row row : rows) {
            book.ids(row).stream().map(Text::looseId).distinct().forEach(id -> file(byId, id, row));
            file(byName, nameKey(book.name(row)), row);
            file(byGroup, Table.fold(book.group(row)), row);
        }
    }

    /** Returns the members of the group that handed this in, if a group did. */
    List<Table.Row> group(Student student) {
        return byGroup.getOrDefault(Table.fold(student.name()), List.of());
    }

    List<Table.Row> withId(String id) {
        return byId.getOrDefault(Text.looseId(id), List.of());
    }

    /** Returns every row that this submission could belong to. */
    List<Table.Row> candidates(Student student, Origin from) {
        boolean plain = from == Origin.PLAIN || from == Origin.REPOSITORIES;
        if (from == book.origin() && from != Origin.BRIGHTSPACE && !plain) {
            return withId(student.id()).stream()
                    .filter(row -> Text.looseId(book.ids(row).get(0)).equals(Text.looseId(student.id())))
                    .toList();
        }
        List<Table.Row> named = named(student.name());
        // One LMS's numbers mean nothing in another's export, but a roster may have been made from them.
        boolean comparable = plain || from == Origin.BLACKBOARD || book.origin() == Origin.PLAIN;
        List<Table.Row> sameId = comparable ? withId(student.id()) : List.of();
        return sameId.isEmpty() || (!plain && !named.isEmpty() && Collections.disjoint(sameId, named)) ? named : sameId;
    }

    // Some sites put a username or a student number beside the name.
    private List<Table.Row> named(String who) {
        List<Table.Row> exact = byName.getOrDefault(nameKey(who), List.of());
        if (!exact.isEmpty()) {
            return exact;
        }
        return Stream.of(who.split(" "))
                .flatMap(word -> withId(word).stream()
                        .filter(row ->
                                book.name(row).isEmpty() || nameKey(who).equals(nameKey(word + " " + book.name(row)))))
                .distinct()
                .toList();
    }

    private static void file(Map<String, List<Table.Row>> index, String key, Table.Row row) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
    }

    // The same for "Quill, Mara" and "Mara Quill", and with or without the punctuation that an LMS deletes.
    private static String nameKey(String name) {
        return Stream.of(name.split("[\\s,]+"))
                .map(Table::fold)
                .filter(word -> !word.isEmpty())
                .sorted()
                .collect(joining(" "));
    }
}

package gradekit.cli.lms;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import gradekit.cli.intake.Origin;
import gradekit.cli.score.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Which rows of the export belong to which submission. It never guesses between two students. */
final class Matching {

    private final ExportFormat export;
    private final @Nullable Lms exporter;
    private final Map<String, List<Table.Row>> byId = new HashMap<>();
    private final Map<String, List<Table.Row>> byName = new HashMap<>();
    private final Map<String, List<Table.Row>> byGroup = new HashMap<>();

    /** The LMS is the one that wrote the export. A roster has none. */
    Matching(ExportFormat export, @Nullable Lms exporter, List<Table.Row> rows) {
        this.export = export;
        this.exporter = exporter;
        for (Table.Row row : rows) {
            export.ids(row).stream().map(Spelling::looseId).distinct().forEach(id -> index(byId, id, row));
            index(byName, nameKey(export.name(row)), row);
            index(byGroup, Spelling.fold(export.group(row)), row);
        }
    }

    /** Returns the members of the group that handed this in, if a group did. */
    List<Table.Row> group(Student student) {
        return byGroup.getOrDefault(Spelling.fold(student.name()), List.of());
    }

    List<Table.Row> withId(String id) {
        return byId.getOrDefault(Spelling.looseId(id), List.of());
    }

    /** Returns every row that this submission could belong to. */
    List<Table.Row> candidates(Student student, Origin from) {
        Lms.IdKind kind = from instanceof Lms lms ? lms.idKind() : null;
        boolean plain = kind == null;
        if (from.equals(exporter) && kind != Lms.IdKind.PRIVATE_NUMBER) {
            return withId(student.id()).stream()
                    .filter(row -> Spelling.looseId(export.ids(row).get(0)).equals(Spelling.looseId(student.id())))
                    .toList();
        }
        List<Table.Row> named = named(student.name());
        // One LMS's numbers mean nothing in another's export, but a roster may have been made from them.
        boolean comparable = plain || kind == Lms.IdKind.USERNAME || exporter == null;
        List<Table.Row> sameId = comparable ? withId(student.id()) : List.of();
        return sameId.isEmpty() || (!plain && !named.isEmpty() && Collections.disjoint(sameId, named)) ? named : sameId;
    }

    /** Whether a submission bears the name of a row's student. One that does not may be a group's. */
    static boolean bearsNameOf(Student student, Table.Row row, ExportFormat export) {
        String name = Spelling.fold(StringUtils.stripAccents(student.name()));
        return Stream.of(export.name(row).split("[\\s,]+"))
                        .map(word -> Spelling.fold(StringUtils.stripAccents(word)))
                        .allMatch(name::contains)
                || Stream.of(student.name().split(" "))
                        .map(Spelling::looseId)
                        .anyMatch(word ->
                                export.ids(row).stream().map(Spelling::looseId).anyMatch(word::equals))
                || name.matches("(?U)participant\\d*|teilnehmerin\\d*");
    }

    // Some sites put a username or a student number beside the name.
    private List<Table.Row> named(String who) {
        List<Table.Row> exact = byName.getOrDefault(nameKey(who), List.of());
        if (!exact.isEmpty()) {
            return exact;
        }
        return Stream.of(who.split(" "))
                .flatMap(word -> withId(word).stream()
                        .filter(row -> export.name(row).isEmpty()
                                || nameKey(who).equals(nameKey(word + " " + export.name(row)))))
                .distinct()
                .toList();
    }

    private static void index(Map<String, List<Table.Row>> index, String key, Table.Row row) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
    }

    // The same for "Quill, Mara" and "Mara Quill", and with or without the punctuation that an LMS deletes.
    private static String nameKey(String name) {
        return Stream.of(name.split("[\\s,]+"))
                .map(Spelling::fold)
                .filter(word -> !word.isEmpty())
                .sorted()
                .collect(joining(" "));
    }
}

package gradekit.cli.lms;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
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
    private final Map<String, List<CsvTable.Row>> byId = new HashMap<>();
    private final Map<String, List<CsvTable.Row>> byName = new HashMap<>();
    private final Map<String, List<CsvTable.Row>> byGroup = new HashMap<>();

    /** The LMS is the one that wrote the export. A roster has none. */
    Matching(ExportFormat export, @Nullable Lms exporter, List<CsvTable.Row> rows) {
        this.export = export;
        this.exporter = exporter;
        for (CsvTable.Row row : rows) {
            export.ids(row).stream().map(NameNormalizer::looseId).distinct().forEach(id -> index(byId, id, row));
            index(byName, nameKey(export.name(row)), row);
            index(byGroup, NameNormalizer.fold(export.group(row)), row);
        }
    }

    /** Returns the members of the group that handed this in, if a group did. */
    List<CsvTable.Row> group(Student student) {
        return byGroup.getOrDefault(NameNormalizer.fold(student.name()), List.of());
    }

    List<CsvTable.Row> withId(String id) {
        return byId.getOrDefault(NameNormalizer.looseId(id), List.of());
    }

    /** Returns every row that this submission could belong to. */
    List<CsvTable.Row> candidates(Student student, Origin from) {
        Lms.IdKind kind = from instanceof Lms lms ? lms.idKind() : null;
        boolean plain = kind == null;
        if (from.equals(exporter) && kind != Lms.IdKind.PRIVATE_NUMBER) {
            return withId(student.id()).stream()
                    .filter(row ->
                            NameNormalizer.looseId(export.ids(row).get(0)).equals(NameNormalizer.looseId(student.id())))
                    .toList();
        }
        List<CsvTable.Row> named = named(student.name());
        // One LMS's numbers mean nothing in another's export, but a roster may have been made from them.
        boolean comparable = plain || kind == Lms.IdKind.USERNAME || exporter == null;
        List<CsvTable.Row> sameId = comparable ? withId(student.id()) : List.of();
        return sameId.isEmpty() || (!plain && !named.isEmpty() && Collections.disjoint(sameId, named)) ? named : sameId;
    }

    /** Whether a submission bears the name of a row's student. One that does not may be a group's. */
    static boolean bearsNameOf(Student student, CsvTable.Row row, ExportFormat export) {
        String name = NameNormalizer.fold(StringUtils.stripAccents(student.name()));
        return Stream.of(export.name(row).split("[\\s,]+"))
                        .map(word -> NameNormalizer.fold(StringUtils.stripAccents(word)))
                        .allMatch(name::contains)
                || Stream.of(student.name().split(" "))
                        .map(NameNormalizer::looseId)
                        .anyMatch(word -> export.ids(row).stream()
                                .map(NameNormalizer::looseId)
                                .anyMatch(word::equals))
                || name.matches("(?U)participant\\d*|teilnehmerin\\d*");
    }

    // Some sites put a username or a student number beside the name.
    private List<CsvTable.Row> named(String who) {
        List<CsvTable.Row> exact = byName.getOrDefault(nameKey(who), List.of());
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

    private static void index(Map<String, List<CsvTable.Row>> index, String key, CsvTable.Row row) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
    }

    // The same for "Quill, Mara" and "Mara Quill", and with or without the punctuation that an LMS deletes.
    private static String nameKey(String name) {
        return Stream.of(name.split("[\\s,]+"))
                .map(NameNormalizer::fold)
                .filter(word -> !word.isEmpty())
                .sorted()
                .collect(joining(" "));
    }
}

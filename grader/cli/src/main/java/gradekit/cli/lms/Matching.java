package gradekit.cli.lms;

import static gradekit.cli.course.NameNormalizer.looseId;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Origin;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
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
    private final Map<String, Settings.Match> stated;
    private final Map<String, List<CsvTable.Row>> byId = new HashMap<>();
    private final Map<String, List<CsvTable.Row>> byName = new HashMap<>();
    private final Map<String, List<CsvTable.Row>> byGroup = new HashMap<>();

    /** The rows that a submission may belong to. A group's submission belongs to all of them. */
    record Claim(List<CsvTable.Row> rows, boolean group) {}

    /** Takes the LMS that wrote the export, which is null for a roster, and the matches that the settings state. */
    Matching(ExportFormat export, @Nullable Lms exporter, List<CsvTable.Row> rows, Map<String, Settings.Match> stated) {
        this.stated = stated;
        this.export = export;
        this.exporter = exporter;
        for (CsvTable.Row row : rows) {
            export.ids(row).stream().map(NameNormalizer::looseId).distinct().forEach(id -> index(byId, id, row));
            index(byName, nameKey(export.name(row)), row);
            index(byGroup, NameNormalizer.fold(export.group(row)), row);
        }
    }

    Claim claimOf(Student student, Origin from) {
        List<CsvTable.Row> group = byGroup.getOrDefault(NameNormalizer.fold(student.name()), List.of());
        Settings.Match match = stated.get(student.id());
        if (match != null) {
            List<CsvTable.Row> rows =
                    match.ids().stream().map(this::statedRow).distinct().toList();
            return new Claim(rows, match.wholeGroup() || !group.isEmpty());
        }
        return group.isEmpty()
                ? new Claim(candidates(student.idAsHandedIn(), student.name(), from), false)
                : new Claim(group, true);
    }

    /** Whether a submission bears the name of a row's student. One that does not may be a group's. */
    boolean bearsNameOf(Student student, CsvTable.Row row) {
        String name = withoutAccents(student.name());
        return Stream.of(export.name(row).split("[\\s,]+"))
                        .map(Matching::withoutAccents)
                        .allMatch(name::contains)
                || Stream.of(student.name().split(" "))
                        .anyMatch(word -> withId(word).contains(row))
                || name.matches("(?U)participant\\d*|teilnehmerin\\d*");
    }

    private CsvTable.Row statedRow(String id) {
        if (withId(id).size() != 1) {
            throw new BadInput("[match] names \"" + id + "\", but " + export.table.file()
                    + " has no such id, or has it twice. Correct that line, or remove it.");
        }
        return withId(id).get(0);
    }

    private List<CsvTable.Row> candidates(String id, String name, Origin from) {
        if (!(from instanceof Lms lms)) {
            return withId(id).isEmpty() ? named(name) : withId(id);
        }
        if (lms.equals(exporter) && lms.idKind() != Lms.IdKind.PRIVATE_NUMBER) {
            return withId(id).stream()
                    .filter(row -> looseId(export.idOf(row)).equals(looseId(id)))
                    .toList();
        }
        // One LMS's numbers mean nothing in another's export, but a roster may have been made from them.
        boolean comparable = lms.idKind() == Lms.IdKind.USERNAME || exporter == null;
        List<CsvTable.Row> sameId = comparable ? withId(id) : List.of();
        List<CsvTable.Row> named = named(name);
        return sameId.isEmpty() || (!named.isEmpty() && Collections.disjoint(sameId, named)) ? named : sameId;
    }

    private List<CsvTable.Row> withId(String id) {
        return byId.getOrDefault(looseId(id), List.of());
    }

    // Finds rows by name. Some sites put a username or a student number beside the name, so that is tried too.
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

    private static String withoutAccents(String name) {
        return NameNormalizer.fold(StringUtils.stripAccents(name));
    }

    // The key is the same for "Quill, Mara" and "Mara Quill", and with or without the punctuation that an LMS deletes.
    private static String nameKey(String name) {
        return Stream.of(name.split("[\\s,]+"))
                .map(NameNormalizer::fold)
                .filter(word -> !word.isEmpty())
                .sorted()
                .collect(joining(" "));
    }
}

package gradekit.cli.course;

import gradekit.cli.score.EarlierDays;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Lateness;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The reports of the term's earlier assignments, read for their late days. They hold how late each student was, and not
 * what that cost, so an extension that is granted there frees the day for the next assignment.
 *
 * @param folders for each one, its students by their names
 */
public record EarlierRuns(Map<String, Map<String, List<Entry>>> folders) {

    record Entry(String id, @Nullable Long days) {}

    /** Reads the folders that the rule names. The run's own is passed over, and so is one that is due later. */
    public static EarlierRuns read(@Nullable LateRule rule, Path own) throws IOException {
        Map<String, Map<String, List<Entry>>> folders = new LinkedHashMap<>();
        for (String name : rule == null ? List.<String>of() : rule.earlier()) {
            Path folder = realOrAbsolute(Path.of(name));
            if (folder.equals(realOrAbsolute(own))) {
                continue;
            }
            PreviousRun run = PreviousRun.read(folder);
            if (!PreviousRun.isIn(folder) || run.wasLost()) {
                throw new BadInput("The settings name " + name + " under earlier, but it holds no record of a run, so"
                        + " the late days used there are unknown. Correct the path, or grade that assignment again.");
            }
            long due = run.students().stream()
                    .map(Summary::lateness)
                    .filter(Objects::nonNull)
                    .mapToLong(Lateness::due)
                    .max()
                    .orElseThrow(() -> new BadInput(name
                            + " does not record who was late. Grade that assignment again, with its [late] table."));
            if (due <= Objects.requireNonNull(rule).due().toEpochSecond()) {
                folders.put(
                        folder.toString(),
                        run.students().stream()
                                .collect(Collectors.groupingBy(
                                        result -> NameNormalizer.fold(
                                                result.student().name()),
                                        LinkedHashMap::new,
                                        Collectors.mapping(EarlierRuns::entryOf, Collectors.toList()))));
            }
        }
        return new EarlierRuns(folders);
    }

    /**
     * Adds up a student's days. Moodle numbers its students anew for each assignment, so they are matched by name, and
     * by id too where two share a name.
     *
     * @param hasNamesake whether somebody else in the class has the same name now
     */
    public EarlierDays of(Student student, boolean hasNamesake) {
        long known = 0;
        List<String> unknown = new ArrayList<>();
        for (Map.Entry<String, Map<String, List<Entry>>> folder : folders.entrySet()) {
            List<Entry> named = folder.getValue().getOrDefault(NameNormalizer.fold(student.name()), List.of());
            Optional<Entry> own = named.stream()
                    .filter(entry -> entry.id.equals(student.id()) || (named.size() == 1 && !hasNamesake))
                    .findFirst();
            Optional<Long> days = own.map(Entry::days);
            known += days.orElse(0L);
            if (days.isEmpty()) {
                unknown.add(folder.getKey()
                        + (own.isEmpty() ? " has nobody who is surely " : " has no time of hand-in for ")
                        + student.label());
            }
        }
        return new EarlierDays(known, unknown);
    }

    private static Entry entryOf(Summary result) {
        Lateness lateness = result.lateness();
        return new Entry(result.student().id(), lateness == null ? null : lateness.days());
    }

    private static Path realOrAbsolute(Path path) throws IOException {
        return path.toFile().exists()
                ? path.toRealPath()
                : path.toAbsolutePath().normalize();
    }
}

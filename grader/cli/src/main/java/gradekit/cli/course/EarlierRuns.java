package gradekit.cli.course;

import static java.util.Objects.requireNonNull;

import gradekit.cli.score.EarlierDays;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Lateness;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    public static EarlierRuns read(@Nullable LateRule rule, Path own, FolderRecords records) throws IOException {
        Map<String, Map<String, List<Entry>>> folders = new LinkedHashMap<>();
        for (String name : rule == null ? List.<String>of() : rule.earlier()) {
            File folder = new File(name).getCanonicalFile();
            if (folder.equals(own.toFile().getCanonicalFile())) {
                continue;
            }
            PreviousRun run = records.lastRun(folder.toPath());
            if (!PreviousRun.isIn(folder.toPath()) || run.wasLost()) {
                throw new BadInput("The settings name " + name + " under earlier, but it holds no record of a run, so"
                        + " the late days used there are unknown. Correct the path, or grade that assignment again.");
            }
            long due = run.students().stream()
                    .flatMap(result -> Stream.ofNullable(result.lateness()))
                    .mapToLong(Lateness::due)
                    .max()
                    .orElseThrow(() -> new BadInput(name
                            + " does not record who was late. Grade that assignment again, with its [late] table."));
            if (due <= requireNonNull(rule).due().toEpochSecond()) {
                folders.put(folder.toString(), byName(run.students()));
            }
        }
        return new EarlierRuns(folders);
    }

    /**
     * Returns the days that a team has been late before. It has as many free days as the member who has the fewest.
     * Moodle numbers its students anew for each assignment, so they are matched by name, and by id too where two share
     * a name.
     *
     * @param hasNamesake whether somebody else in the class has a student's name now
     */
    public EarlierDays daysOf(List<Student> team, Predicate<Student> hasNamesake) {
        long most = 0;
        List<String> unknown = new ArrayList<>();
        for (Student student : team) {
            long known = 0;
            for (Map.Entry<String, Map<String, List<Entry>>> folder : folders.entrySet()) {
                List<Entry> named = folder.getValue().getOrDefault(NameNormalizer.fold(student.name()), List.of());
                Optional<Entry> own = named.stream()
                        .filter(entry ->
                                entry.id.equals(student.id()) || (named.size() == 1 && !hasNamesake.test(student)))
                        .findFirst();
                Optional<Long> days = own.map(Entry::days);
                known += days.orElse(0L);
                if (days.isEmpty()) {
                    String lack = own.isEmpty() ? " has nobody who is surely " : " has no time of hand-in for ";
                    unknown.add(folder.getKey() + lack + student.label());
                }
            }
            most = Math.max(most, known);
        }
        return new EarlierDays(most, unknown);
    }

    private static Map<String, List<Entry>> byName(List<Summary> results) {
        Map<String, List<Entry>> entries = new LinkedHashMap<>();
        for (Summary result : results) {
            Lateness lateness = result.lateness();
            entries.computeIfAbsent(NameNormalizer.fold(result.student().name()), name -> new ArrayList<>())
                    .add(new Entry(result.id(), lateness == null ? null : lateness.days()));
        }
        return entries;
    }
}

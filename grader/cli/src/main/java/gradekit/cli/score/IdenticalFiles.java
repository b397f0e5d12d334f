package gradekit.cli.score;

import static java.util.Comparator.comparing;

import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Files that several students have handed in, with no difference but in their blanks.
 *
 * @param owners their ids; and "the model solution", if it has these files too
 */
public record IdenticalFiles(List<String> owners, List<String> files) {
    // Shorter files, such as an exception's class, are the same by nature.
    private static final int SHORTEST = 300;

    /** Returns the names of those files that are worth comparing, by their fingerprints. */
    public static Map<String, String> fingerprints(Stream<Source> files) {
        Map<String, String> names = new TreeMap<>();
        files.forEach(file -> Optional.of(StringUtils.deleteWhitespace(file.text()))
                .filter(text -> text.length() >= SHORTEST)
                .ifPresent(text -> names.put(Fingerprint.of(text), file.fileName())));
        return names;
    }

    public static List<IdenticalFiles> among(List<Summary> students, List<Source> solution, List<Source> starter) {
        Map<String, List<String>> owners = new TreeMap<>();
        Map<String, String> names = fingerprints(solution.stream());
        names.keySet().forEach(it -> owners.put(it, new ArrayList<>(List.of("the model solution"))));
        for (Summary student : students) {
            names.putAll(student.files());
            student.files()
                    .keySet()
                    .forEach(it -> owners.computeIfAbsent(it, unused -> new ArrayList<>())
                            .add(student.student().id()));
        }
        owners.keySet().removeAll(fingerprints(starter.stream()).keySet());
        Map<List<String>, List<String>> files = new HashMap<>();
        owners.forEach((file, ids) ->
                files.computeIfAbsent(ids, unused -> new ArrayList<>()).add(names.get(file)));
        return files.entrySet().stream()
                .filter(it -> it.getKey().size() > 1)
                .map(it -> new IdenticalFiles(
                        it.getKey(), it.getValue().stream().sorted().toList()))
                .sorted(comparing(IdenticalFiles::toString))
                .toList();
    }
}

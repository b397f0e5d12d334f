package gradekit.cli.score;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    static Map<String, String> fingerprints(List<Source> files) {
        Map<String, String> names = new TreeMap<>();
        for (Source file : files) {
            String text = StringUtils.deleteWhitespace(file.text());
            if (text.length() >= SHORTEST) {
                names.put(Fingerprint.of(text), file.fileName());
            }
        }
        return names;
    }

    public static List<IdenticalFiles> among(List<Summary> students, List<Source> solution, List<Source> starter) {
        Map<String, List<String>> owners = new TreeMap<>();
        Map<String, String> names = fingerprints(solution);
        names.keySet().forEach(file -> owners.put(file, new ArrayList<>(List.of("the model solution"))));
        for (Summary result : students) {
            names.putAll(result.files());
            for (String file : result.files().keySet()) {
                owners.computeIfAbsent(file, unused -> new ArrayList<>()).add(result.id());
            }
        }
        owners.keySet().removeAll(fingerprints(starter).keySet());
        return owners.keySet().stream()
                .collect(groupingBy(owners::get, mapping(names::get, toList())))
                .entrySet()
                .stream()
                .filter(group -> group.getKey().size() > 1)
                .map(group -> new IdenticalFiles(
                        group.getKey(), group.getValue().stream().sorted().toList()))
                .sorted(comparing(IdenticalFiles::toString))
                .toList();
    }
}

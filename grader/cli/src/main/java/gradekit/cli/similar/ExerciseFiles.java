package gradekit.cli.similar;

import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which of a student's files belong to which exercise, without compiling them.
 *
 * @param exercises those to compare
 * @param classes the classes of each exercise in the whole rubric, by its id
 */
public record ExerciseFiles(List<Exercise> exercises, Map<String, Set<String>> classes) {
    private static final Pattern DECLARATION = Pattern.compile("(?:class|interface|enum|record)\\s+(\\w+)\\s*[{<(eip]");

    private record Declaring(Source source, List<String> types) {
        boolean declaresAny(Set<String> names) {
            return types.stream().anyMatch(type -> names.stream().anyMatch(type::equalsIgnoreCase));
        }

        boolean names(Declaring other) {
            return other.types.stream().anyMatch(source.text()::contains);
        }
    }

    /** Returns the files to compare, each with the ids of its exercises. */
    Map<Source, List<String>> of(List<Source> sources) {
        List<Declaring> all =
                sources.stream().map(file -> new Declaring(file, types(file))).toList();
        Map<Source, List<String>> chosen = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            filesOf(exercise, all)
                    .forEach(file -> chosen.computeIfAbsent(file.source, unused -> new ArrayList<>())
                            .add(exercise.id()));
        }
        return chosen;
    }

    // A file with none of the rubric's classes is a helper of those that name it or that it names, or else a missing
    // class under another name.
    private Stream<Declaring> filesOf(Exercise exercise, List<Declaring> all) {
        Set<String> own = classes.getOrDefault(exercise.id(), Set.of());
        List<String> provided =
                exercise.classNames().subList(1, exercise.classNames().size());
        List<Declaring> roots = all.stream()
                .filter(file -> file.declaresAny(own) && !provided.containsAll(file.types))
                .toList();
        Stream<Declaring> helpers = all.stream()
                .filter(file -> !file.source.text().contains("org.junit")
                        && classes.values().stream().noneMatch(file::declaresAny))
                .filter(file ->
                        roots.isEmpty() || roots.stream().anyMatch(root -> root.names(file) || file.names(root)));
        return Stream.concat(roots.stream(), helpers);
    }

    private static List<String> types(Source file) {
        return DECLARATION
                .matcher(file.text())
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}

package gradekit.cli.similar;

import gradekit.cli.similar.Lexer.LexedFile;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells which of a student's files belong to which exercise, without compiling them.
 *
 * @param exercises those to compare
 * @param classes the classes of each exercise in the whole rubric, by its id
 */
record ExerciseFiles(List<Exercise> exercises, Map<String, Set<String>> classes) {
    /** Returns the files to compare, each with the ids of its exercises. */
    Map<LexedFile, List<String>> select(List<Source> sources) {
        List<LexedFile> all = sources.stream().map(Lexer::read).toList();
        Map<LexedFile, List<String>> chosen = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            for (LexedFile file : filesOf(exercise, all)) {
                chosen.computeIfAbsent(file, unused -> new ArrayList<>()).add(exercise.id());
            }
        }
        return chosen;
    }

    // A file with none of the rubric's classes counts as a helper of the files that it names or that name it. If the
    // exercise's own class is missing, any such file may be that class under another name.
    private List<LexedFile> filesOf(Exercise exercise, List<LexedFile> all) {
        Set<String> own = classes.getOrDefault(exercise.id(), Set.of());
        List<String> provided =
                exercise.classNames().subList(1, exercise.classNames().size());
        List<LexedFile> roots = all.stream()
                .filter(file -> declaresAny(file, own) && !provided.containsAll(file.types()))
                .toList();
        Stream<LexedFile> helpers = all.stream()
                .filter(file -> !file.source().text().contains("org.junit"))
                .filter(file -> classes.values().stream().noneMatch(names -> declaresAny(file, names)))
                .filter(file ->
                        roots.isEmpty() || roots.stream().anyMatch(root -> uses(root, file) || uses(file, root)));
        return Stream.concat(roots.stream(), helpers).toList();
    }

    private static boolean declaresAny(LexedFile file, Set<String> names) {
        return file.types().stream().anyMatch(type -> names.stream().anyMatch(type::equalsIgnoreCase));
    }

    private static boolean uses(LexedFile user, LexedFile used) {
        return used.types().stream().anyMatch(user.source().text()::contains);
    }
}

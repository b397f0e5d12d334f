package gradekit.harness.compile;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The classes that make up an exercise.
 *
 * @param main the rubric's class
 * @param linked the top-level classes that its plain tests use, by their full names in the solution
 * @param provided the instructor's sources
 */
public record ExerciseClasses(String main, Set<String> linked, List<Source> provided) {
    public static ExerciseClasses of(String main) {
        return new ExerciseClasses(main, Set.of(), List.of());
    }

    public static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Returns the simple names of them all, the rubric's class first. */
    public List<String> classNames() {
        return Stream.concat(
                        Stream.of(main),
                        linked.stream().map(ExerciseClasses::simpleName).sorted())
                .distinct()
                .toList();
    }
}

package gradekit.harness.plain;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Explains why a test cannot be linked, by saying what is missing from the student's classes.
 *
 * @param needed the student's classes that the test uses
 */
record MissingClasses(GuardedClasses classes, List<String> needed) {
    private static final Pattern NOT_ASSIGNABLE = Pattern.compile("Type '([^']+)'.* is not assignable to '([^']+)'");

    /** Returns the failure of a test's method that the JVM has refused, with this complaint. */
    CheckFailure unfitting(String complaint) {
        Matcher types = NOT_ASSIGNABLE.matcher(complaint);
        Optional<CheckFailure> named = first(name -> complaint.contains("'" + name.replace('.', '/') + "'"));
        if (named.isEmpty() && types.find()) {
            return Binding.notA(
                    types.group(1).replaceAll(".*/", ""), types.group(2).replaceAll(".*/", ""));
        }
        return named.or(this::first)
                .orElseGet(() ->
                        CheckFailure.cannotJudge("Your classes", "do not extend each other as the checks expect", ""));
    }

    /** Returns the failure for the first class that is needed and missing, if any is. */
    Optional<CheckFailure> first() {
        return first(name -> true);
    }

    CheckFailure failureFor(String className) {
        String name = ExerciseClasses.simpleName(className);
        CheckFailure notWritten = CheckFailure.notWritten("The class " + name.replace('$', '.'));
        return classes.build().absent().getOrDefault(StringUtils.substringBefore(name, '$'), notWritten);
    }

    private Optional<CheckFailure> first(Predicate<String> test) {
        return needed.stream()
                .filter(name -> !classes.names().contains(name) && test.test(name))
                .findFirst()
                .map(this::failureFor);
    }
}

package gradekit.harness.run;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/**
 * Finds the student's method for one that a check wants: whether or not it is public or static, and in any letter case.
 *
 * @param returns the result's type; {@code void} accepts any
 * @param otherNames a regular expression for names that will do, if exactly one method has such a name
 */
public record MethodLookup(Class<?> returns, String name, List<Class<?>> parameters, String otherNames) {
    /** From this version of Java on, main needs neither {@code static} nor a parameter. */
    public static final int INSTANCE_MAIN_SINCE = 25;

    /** Returns the class, and those of the student's that it extends. */
    public static Stream<Class<?>> withSuperclasses(Class<?> type) {
        return Stream.<Class<?>>iterate(
                type, it -> it != null && it.getClassLoader() == type.getClassLoader(), Class::getSuperclass);
    }

    /** Returns the methods that the student wrote for a class. */
    public static List<Method> methodsOf(Class<?> type) {
        return withSuperclasses(type)
                .flatMap(it -> Stream.of(it.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic())
                .toList();
    }

    public Optional<Method> findAmong(List<Method> methods) {
        return named(methods.stream().filter(this::fits).toList());
    }

    /** Picks a method by its name alone. */
    public Optional<Method> named(List<Method> methods) {
        return Stream.<Predicate<String>>of(name::equals, name::equalsIgnoreCase, it -> it.matches(otherNames))
                .map(test -> methods.stream()
                        .filter(method -> test.test(method.getName()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .filter(found -> found.stream().map(Method::getName).distinct().count() == 1)
                .map(found -> found.get(0));
    }

    public Optional<String> remarkOnName(Method method) {
        return Optional.of(
                        "Your " + method.getName() + " was graded as " + name + ", which is the handout's name for it.")
                .filter(it -> !method.getName().equals(name));
    }

    /** With a near miss among the others, a person decides. A class that has nothing like the method has not written it. */
    public CheckFailure missingFrom(Class<?> type, List<Method> methods) {
        List<Method> others = methods.stream()
                .filter(it -> !it.getName().equals("main") || name.equals("main"))
                .toList();
        int best = others.stream().mapToInt(this::likeness).max().orElse(0);
        String near = others.stream()
                .filter(method -> best > 0 && likeness(method) == best)
                .map(it -> new MethodLookup(it.getReturnType(), it.getName(), List.of(it.getParameterTypes()), "")
                        .toString())
                .sorted()
                .limit(4)
                .collect(joining(", "));
        if (near.isEmpty()) {
            return new CheckFailure(Verdict.NOT_WRITTEN, Failure.of(toString(), "is not written yet", ""));
        }
        return CheckFailure.cannotJudge(type.getSimpleName(), "has " + near, "the handout asks for " + this)
                .hinting("Can you give your method exactly the handout's name, parameters and return type?");
    }

    /** Returns 4 for the name, 1 for the result, and 1 more for the result and the parameters together. */
    public int likeness(Method method) {
        boolean named = method.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
        boolean sameParameters = List.of(method.getParameterTypes()).equals(parameters);
        // Any helper may be void, and one that prints a text may return it instead.
        boolean sameResult = returns == void.class
                ? sameParameters && (method.getReturnType() == void.class || method.getReturnType() == String.class)
                : ClassUtils.isAssignable(method.getReturnType(), returns);
        boolean sameArray = sameParameters && parameters.stream().anyMatch(Class::isArray);
        return (named ? 4 : 0) + (sameResult || sameArray ? 1 : 0) + (sameResult && sameParameters ? 1 : 0);
    }

    private boolean fits(Method method) {
        return List.of(method.getParameterTypes()).equals(parameters)
                && (returns == void.class
                        || ClassUtils.primitiveToWrapper(returns)
                                .isAssignableFrom(ClassUtils.primitiveToWrapper(method.getReturnType())));
    }

    @Override
    public String toString() {
        return returns.getSimpleName() + " " + name + JavaText.types(parameters);
    }
}

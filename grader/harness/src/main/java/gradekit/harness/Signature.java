package gradekit.harness;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * A method that the handout asks for. It binds to the student's method whether or not that is public or static, and in
 * any letter case.
 *
 * @param returns the result's type; {@code void} accepts any
 * @param otherNames a regular expression for names that will do, if exactly one method has such a name
 * @param modifiers the handout's, such as "public static"; empty if the suite does not say
 */
public record Signature(Class<?> returns, String name, List<Class<?>> parameters, String otherNames, String modifiers) {

    public Signature(Class<?> returns, String name, List<Class<?>> parameters, String otherNames) {
        this(returns, name, parameters, otherNames, "");
    }

    public static Signature of(Class<?> returns, String name, Class<?>... parameters) {
        return new Signature(returns, name, List.of(parameters), "");
    }

    public Signature orNamed(String pattern) {
        return new Signature(returns, name, parameters, pattern, modifiers);
    }

    /** States the handout's modifiers. A method with others is graded all the same, and gets a note. */
    public Signature declared(String handouts) {
        return new Signature(returns, name, parameters, otherNames, handouts);
    }

    /** Says how the student's method differs from the handout's, if it does. */
    Optional<String> remarkOn(Method method) {
        if (!method.getName().equals(name)) {
            return Optional.of(
                    "Your " + method.getName() + " was graded as " + name + ", which is the handout's name for it.");
        }
        String own = Modifier.toString(method.getModifiers() & (Modifier.PUBLIC | Modifier.STATIC));
        return modifiers.isEmpty() || modifiers.equals(own)
                ? Optional.empty()
                : Optional.of(name + " was graded as it is, but in the handout it is " + modifiers
                        + (modifiers.contains("static") ? "." : " and not static."));
    }

    Optional<Method> findIn(Class<?> type) {
        List<Method> fitting = methodsOf(type).filter(this::fits).toList();
        return Stream.<Predicate<String>>of(name::equals, name::equalsIgnoreCase, it -> it.matches(otherNames))
                .map(test -> fitting.stream()
                        .filter(method -> test.test(method.getName()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .filter(found -> found.stream().map(Method::getName).distinct().count() == 1)
                .map(found -> found.get(0));
    }

    /** With a near miss in sight, a person decides. A class that has nothing like the method has not written it. */
    CheckFailure missingFrom(Class<?> type) {
        List<Method> others =
                methodsOf(type).filter(it -> !it.getName().equals("main")).toList();
        int best = others.stream().mapToInt(this::likeness).max().orElse(0);
        String near = others.stream()
                .filter(method -> best > 0 && likeness(method) == best)
                .map(method -> of(method.getReturnType(), method.getName(), method.getParameterTypes())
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

    private boolean fits(Method method) {
        return List.of(method.getParameterTypes()).equals(parameters)
                && (returns == void.class
                        || ClassUtils.primitiveToWrapper(returns)
                                .isAssignableFrom(ClassUtils.primitiveToWrapper(method.getReturnType())));
    }

    private int likeness(Method method) {
        boolean named = method.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
        boolean sameParameters = List.of(method.getParameterTypes()).equals(parameters);
        // Any helper may be void, and one that prints a text may return it instead.
        boolean sameResult = returns == void.class
                ? sameParameters && (method.getReturnType() == void.class || method.getReturnType() == String.class)
                : ClassUtils.isAssignable(method.getReturnType(), returns);
        boolean sameArray = sameParameters && parameters.stream().anyMatch(Class::isArray);
        return (named ? 4 : 0) + (sameResult || sameArray ? 1 : 0) + (sameResult && sameParameters ? 1 : 0);
    }

    private static Stream<Method> methodsOf(Class<?> type) {
        return LoadedProgram.withSuperclasses(type)
                .flatMap(it -> Stream.of(it.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic());
    }

    /** Writes a call as Java source. */
    public String call(Object... arguments) {
        return name + arguments(arguments);
    }

    static String arguments(Object[] arguments) {
        return Stream.of(arguments).map(Signature::literal).collect(joining(", ", "(", ")"));
    }

    private static String literal(@Nullable Object value) {
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> literal(Array.get(value, i)))
                    .collect(joining(", ", "new " + value.getClass().getSimpleName() + " {", "}"));
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    @Override
    public String toString() {
        return returns.getSimpleName() + " " + name
                + parameters.stream().map(Class::getSimpleName).collect(joining(", ", "(", ")"));
    }
}

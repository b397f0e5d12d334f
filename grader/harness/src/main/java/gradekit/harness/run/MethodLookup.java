package gradekit.harness.run;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/**
 * Finds the student's method, constructor or field for one that a check wants: whether or not it is public or static, and in any letter case.
 *
 * @param returns the result's type; {@code void} accepts any
 * @param name empty for a constructor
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

    /**
     * Finds a method or a constructor whose types differ at most as far as a test would still have compiled, or fails
     * with what is missing.
     *
     * @param claimed the members that checks use in their own right. None of those is a near miss for another
     */
    public Executable requireIn(Class<?> owner, Predicate<Executable> claimed) {
        if (name.isEmpty()) {
            return constructorOf(owner, claimed).orElseThrow(() -> missingConstructor(owner, claimed));
        }
        List<Method> own = methodsOf(owner);
        List<Method> all = Stream.of(own, List.of(owner.getMethods()), List.of(Object.class.getMethods()))
                .flatMap(List::stream)
                .toList();
        return findAmong(all)
                .or(() -> named(all.stream()
                        .filter(it -> standsIn(it, claimed) && mayGive(it.getReturnType()))
                        .sorted(comparing(Method::toString))
                        .toList()))
                .orElseThrow(() -> missingFrom(
                        owner,
                        own.stream()
                                .filter(it -> !claimed.test(it) && isNearMiss(it))
                                .toList()));
    }

    public Optional<Constructor<?>> constructorOf(Class<?> owner, Predicate<Executable> claimed) {
        return Stream.of(owner.getDeclaredConstructors())
                .filter(it -> takesTheseTypes(it) || standsIn(it, claimed))
                .min(comparing((Constructor<?> it) -> !takesTheseTypes(it)).thenComparing(Constructor::toString));
    }

    public Field requireField(Class<?> owner) {
        return Stream.concat(
                        withSuperclasses(owner).flatMap(it -> Stream.of(it.getDeclaredFields())),
                        Stream.of(owner.getFields()))
                .filter(it -> it.getName().equalsIgnoreCase(name))
                .min(comparing(it -> !it.getName().equals(name)))
                .orElseThrow(() -> new CheckFailure(
                        Verdict.NOT_WRITTEN, Failure.of(owner.getSimpleName() + "." + name, "is not written yet", "")));
    }

    /** Says that a class has other constructors than the one that is wanted. */
    public CheckFailure otherConstructorIn(Class<?> owner) {
        return CheckFailure.cannotJudge(
                        owner.getSimpleName(),
                        "has no constructor " + owner.getSimpleName() + JavaText.types(parameters),
                        "")
                .hinting("Does your constructor have the handout's parameters, and no return type?")
                .aboutTheCode();
    }

    private CheckFailure missingConstructor(Class<?> owner, Predicate<Executable> claimed) {
        boolean nearMiss = Stream.of(owner.getDeclaredConstructors())
                        .anyMatch(it -> it.getParameterCount() > 0 && !claimed.test(it))
                || methodsOf(owner).stream().anyMatch(it -> it.getName().equalsIgnoreCase(owner.getSimpleName()));
        String wanted = "The constructor " + owner.getSimpleName() + JavaText.types(parameters);
        return nearMiss
                ? otherConstructorIn(owner)
                : new CheckFailure(Verdict.NOT_WRITTEN, Failure.of(wanted, "is not written yet", ""));
    }

    private boolean isNearMiss(Method method) {
        return !method.getName().matches("toString|hashCode|equals|compareTo")
                && likeness(method) >= (Modifier.isPrivate(method.getModifiers()) ? 4 : 2);
    }

    private boolean takesTheseTypes(Executable member) {
        return List.of(member.getParameterTypes()).equals(parameters);
    }

    private boolean standsIn(Executable member, Predicate<Executable> claimed) {
        Class<?>[] own = member.getParameterTypes();
        return own.length == parameters.size()
                && !claimed.test(member)
                && IntStream.range(0, own.length).allMatch(i -> mayHold(own[i], parameters.get(i)));
    }

    // assertEquals takes a long where the solution has an int.
    private boolean mayGive(Class<?> result) {
        return returns == void.class || mayHold(returns, result) || (returns == int.class && result == long.class);
    }

    // Whether a List is an ArrayList shows only when there is a value.
    private static boolean mayHold(Class<?> variable, Class<?> value) {
        return ClassUtils.isAssignable(value, variable) || (value != void.class && value.isAssignableFrom(variable));
    }

    private Optional<Method> named(List<Method> methods) {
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
                .hinting("Can you give your method exactly the handout's name, parameters and return type?")
                .aboutTheCode();
    }

    /** Returns 4 for the name, 1 for the result, and 1 more for the result and the parameters together. */
    private int likeness(Method method) {
        boolean named = method.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
        boolean sameParameters = takesTheseTypes(method);
        // Any helper may be void, and one that prints a text may return it instead.
        boolean sameResult = returns == void.class
                ? sameParameters && (method.getReturnType() == void.class || method.getReturnType() == String.class)
                : ClassUtils.isAssignable(method.getReturnType(), returns);
        boolean sameArray = sameParameters && parameters.stream().anyMatch(Class::isArray);
        return (named ? 4 : 0) + (sameResult || sameArray ? 1 : 0) + (sameResult && sameParameters ? 1 : 0);
    }

    private boolean fits(Method method) {
        return takesTheseTypes(method)
                && (returns == void.class
                        || ClassUtils.primitiveToWrapper(returns)
                                .isAssignableFrom(ClassUtils.primitiveToWrapper(method.getReturnType())));
    }

    @Override
    public String toString() {
        return returns.getSimpleName() + " " + name + JavaText.types(parameters);
    }
}

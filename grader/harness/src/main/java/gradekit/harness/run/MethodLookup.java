package gradekit.harness.run;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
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

    // The scores of a method's likeness to the wanted one.
    private static final int LIKE_NAME = 4;
    private static final int LIKE_TYPES = 2;
    private static final Set<String> STANDARD_METHODS = Set.of("toString", "hashCode", "equals", "compareTo");

    /** Returns the class, and those of the student's that it extends. */
    public static Stream<Class<?>> withSuperclasses(Class<?> type) {
        return Stream.iterate(
                type,
                parent -> parent != null && parent.getClassLoader() == type.getClassLoader(),
                Class::getSuperclass);
    }

    /** Returns the methods that the student wrote for a class. */
    public static List<Method> methodsOf(Class<?> type) {
        return withSuperclasses(type)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic())
                .toList();
    }

    /** Finds a method of the student's that takes exactly the wanted parameters. */
    public Optional<Method> findIn(Class<?> type) {
        return findByName(methodsOf(type).stream().filter(this::fitsExactly));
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
        List<Method> all = new ArrayList<>(methodsOf(owner));
        Collections.addAll(all, owner.getMethods());
        Collections.addAll(all, Object.class.getMethods());
        Stream<Method> compatible = all.stream()
                .filter(method -> takesCompatibleTypes(method, claimed) && mayReturn(method.getReturnType()))
                .sorted(comparing(Method::toString));
        return findByName(all.stream().filter(this::fitsExactly))
                .or(() -> findByName(compatible))
                .orElseThrow(() -> missingFrom(owner, method -> !claimed.test(method) && isNearMiss(method)));
    }

    public Optional<Constructor<?>> constructorOf(Class<?> owner, Predicate<Executable> claimed) {
        Comparator<Constructor<?>> exactFirst = comparing(constructor -> !takesTheseTypes(constructor));
        return Stream.of(owner.getDeclaredConstructors())
                .filter(constructor -> takesTheseTypes(constructor) || takesCompatibleTypes(constructor, claimed))
                .min(exactFirst.thenComparing(Constructor::toString));
    }

    public Field requireField(Class<?> owner) {
        return fieldIn(owner).orElseThrow(() -> CheckFailure.notWritten(owner.getSimpleName() + "." + name));
    }

    public Optional<Field> fieldIn(Class<?> owner) {
        Stream<Field> own = withSuperclasses(owner).flatMap(type -> Stream.of(type.getDeclaredFields()));
        return Stream.concat(own, Stream.of(owner.getFields()))
                .filter(field -> field.getName().equalsIgnoreCase(name))
                .min(comparing(field -> !field.getName().equals(name)));
    }

    /** Says that a class has other constructors than the one that is wanted. */
    public CheckFailure otherConstructorIn(Class<?> owner) {
        String className = owner.getSimpleName();
        return CheckFailure.cannotJudge(className, "has no constructor " + className + JavaText.types(parameters), "")
                .hinting("Does your constructor have the handout's parameters, and no return type?")
                .aboutTheCode();
    }

    private CheckFailure missingConstructor(Class<?> owner, Predicate<Executable> claimed) {
        String className = owner.getSimpleName();
        boolean otherParameters = Stream.of(owner.getDeclaredConstructors())
                .anyMatch(constructor -> constructor.getParameterCount() > 0 && !claimed.test(constructor));
        boolean withReturnType = methodsOf(owner).stream().map(Method::getName).anyMatch(className::equalsIgnoreCase);
        return otherParameters || withReturnType
                ? otherConstructorIn(owner)
                : CheckFailure.notWritten("The constructor " + className + JavaText.types(parameters));
    }

    private boolean isNearMiss(Method method) {
        return !STANDARD_METHODS.contains(method.getName())
                && likeness(method) >= (Modifier.isPrivate(method.getModifiers()) ? LIKE_NAME : LIKE_TYPES);
    }

    private boolean takesTheseTypes(Executable member) {
        return member.getParameterCount() == parameters.size()
                && List.of(member.getParameterTypes()).equals(parameters);
    }

    private boolean takesCompatibleTypes(Executable member, Predicate<Executable> claimed) {
        Class<?>[] own = member.getParameterTypes();
        return own.length == parameters.size()
                && !claimed.test(member)
                && IntStream.range(0, own.length).allMatch(i -> mayHold(own[i], parameters.get(i)));
    }

    // A test still compiles with a long where the solution has an int, since assertEquals takes both.
    private boolean mayReturn(Class<?> result) {
        return returns == void.class || mayHold(returns, result) || (returns == int.class && result == long.class);
    }

    // A supertype may do too: whether a List is an ArrayList shows only once there is a value.
    private static boolean mayHold(Class<?> variable, Class<?> value) {
        return ClassUtils.isAssignable(value, variable) || (value != void.class && value.isAssignableFrom(variable));
    }

    /** Takes the exact name, or else one in another letter case, or else another name. Two such names are too unsure. */
    private Optional<Method> findByName(Stream<Method> candidates) {
        List<Method> methods = candidates.toList();
        List<Predicate<String>> tests =
                List.of(name::equals, name::equalsIgnoreCase, other -> other.matches(otherNames));
        for (Predicate<String> test : tests) {
            List<Method> found = methods.stream()
                    .filter(method -> test.test(method.getName()))
                    .toList();
            if (!found.isEmpty()) {
                boolean oneName = found.stream()
                        .map(Method::getName)
                        .allMatch(found.get(0).getName()::equals);
                return oneName ? Optional.of(found.get(0)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    public Optional<String> remarkOnName(Method method) {
        String remark = "Your " + method.getName() + " was graded as " + name + ", which is the handout's name for it.";
        return method.getName().equals(name) ? Optional.empty() : Optional.of(remark);
    }

    /** Says that the method is not written yet, unless one of the candidates is like it. Then a person decides. */
    public CheckFailure missingFrom(Class<?> type, Predicate<Method> isCandidate) {
        List<Method> others = methodsOf(type).stream()
                .filter(isCandidate)
                .filter(method -> !method.getName().equals("main") || name.equals("main"))
                .toList();
        int best = others.stream().mapToInt(this::likeness).max().orElse(0);
        if (best == 0) {
            return CheckFailure.notWritten(toString());
        }
        String nearest = others.stream()
                .filter(method -> likeness(method) == best)
                .map(method -> header(method.getReturnType(), method.getName(), List.of(method.getParameterTypes())))
                .sorted()
                .limit(4)
                .collect(joining(", "));
        return CheckFailure.cannotJudge(type.getSimpleName(), "has " + nearest, "the handout asks for " + this)
                .hinting("Can you give your method exactly the handout's name, parameters and return type?")
                .aboutTheCode();
    }

    private int likeness(Method method) {
        int forName = method.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)) ? LIKE_NAME : 0;
        boolean sameParameters = takesTheseTypes(method);
        // Any helper may be void, and one that prints a text may return it instead.
        boolean sameResult = returns == void.class
                ? sameParameters && (method.getReturnType() == void.class || method.getReturnType() == String.class)
                : ClassUtils.isAssignable(method.getReturnType(), returns);
        if (sameResult && sameParameters) {
            return forName + LIKE_TYPES;
        }
        boolean sameArray = sameParameters && parameters.stream().anyMatch(Class::isArray);
        return sameResult || sameArray ? forName + 1 : forName;
    }

    private boolean fitsExactly(Method method) {
        Class<?> result = ClassUtils.primitiveToWrapper(method.getReturnType());
        return takesTheseTypes(method)
                && (returns == void.class
                        || ClassUtils.primitiveToWrapper(returns).isAssignableFrom(result));
    }

    private static String header(Class<?> returns, String name, List<Class<?>> parameters) {
        return returns.getSimpleName() + " " + name + JavaText.types(parameters);
    }

    @Override
    public String toString() {
        return header(returns, name, parameters);
    }
}

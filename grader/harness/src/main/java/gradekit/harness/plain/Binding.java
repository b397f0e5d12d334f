package gradekit.harness.plain;

import static java.util.Comparator.comparing;

import gradekit.harness.guard.Site;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.MethodLookup;
import gradekit.harness.run.Session;
import gradekit.harness.run.Wanted;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * The student's member for one that a test uses. It may differ as far as the test would still have compiled, and also
 * in its letter case and in being public or static.
 *
 * @param type the parameters and the result, as they are in the solution
 */
record Binding(Site site, Class<?> owner, MethodType type, Member member) {
    /** Finds the member, or fails with what is missing. */
    static Binding of(Site site, Class<?> owner, MethodType type, TestClasses tests, Session session) {
        MethodLookup lookup =
                new MethodLookup(type.returnType(), site.isConstructor() ? "" : site.name(), type.parameterList(), "");
        if (!site.isField()) {
            session.wanted().add(Wanted.of(owner.getName(), lookup));
        }
        Member member = site.isField() ? field(owner, site.name()) : find(owner, lookup, tests::calls);
        if (member instanceof Method method) {
            lookup.remarkOnName(method).ifPresent(session.notes()::add);
            if (site.hasReceiver() == Modifier.isStatic(method.getModifiers())) {
                session.notes()
                        .add("In the handout, " + site.name() + " is "
                                + (site.hasReceiver() ? "not static." : "static."));
            }
        }
        ((AccessibleObject) member).trySetAccessible();
        return new Binding(site, owner, type, member);
    }

    /** Finds a method, or a constructor if the name is empty. A member that is claimed is no near miss for another. */
    static Executable find(Class<?> owner, MethodLookup lookup, Predicate<Executable> claimed) {
        return lookup.name().isEmpty()
                ? constructor(owner, lookup.parameters(), claimed)
                : method(owner, lookup, claimed);
    }

    /** Fails unless the student's member can take these values. */
    void requireFit(@Nullable Object receiver, Object[] arguments) {
        if (receiver != null && !owner.isInstance(receiver)) {
            throw notA(receiver.getClass().getSimpleName(), owner.getSimpleName());
        }
        Class<?>[] parameters = member instanceof Executable it ? it.getParameterTypes() : new Class<?>[0];
        for (int i = 0; i < parameters.length; i++) {
            if (!fits(arguments[i], parameters[i])) {
                throw parameters[i] == type.parameterType(i)
                        ? notA(arguments[i].getClass().getSimpleName(), parameters[i].getSimpleName())
                        : otherTypes();
            }
        }
    }

    @Nullable
    Object use(@Nullable Object receiver, Object[] arguments) throws Throwable {
        return Site.use(member, receiver, arguments);
    }

    /** Whether the test names the class, where the student's method needs an object. */
    boolean needsAnObject() {
        return !site.hasReceiver() && !site.isConstructor() && !Modifier.isStatic(member.getModifiers());
    }

    /** Returns a result as the type that the test expects. */
    @Nullable
    Object converted(@Nullable Object result) {
        Class<?> wanted = type.returnType();
        if (wanted == void.class) {
            return site.isConstructor() ? result : null;
        }
        if (!fits(result, wanted)) {
            throw otherTypes();
        }
        // An array widens a value as an assignment does.
        Object cell = Array.newInstance(wanted, 1);
        Array.set(cell, 0, result);
        return Array.get(cell, 0);
    }

    static CheckFailure notA(String type, String supertype) {
        return CheckFailure.cannotJudge("Your " + type, "is not a kind of " + supertype, "the checks use it as one")
                .hinting("Does its first line say that it extends or implements " + supertype + "?");
    }

    private CheckFailure otherTypes() {
        return CheckFailure.cannotJudge(
                "Your " + member.getName(),
                "has other types",
                "the handout asks for " + new MethodLookup(type.returnType(), site.name(), type.parameterList(), ""));
    }

    private static boolean fits(@Nullable Object value, Class<?> type) {
        return ClassUtils.isAssignable(value == null ? null : value.getClass(), type);
    }

    private static Method method(Class<?> owner, MethodLookup lookup, Predicate<Executable> claimed) {
        List<Method> own = MethodLookup.methodsOf(owner);
        List<Method> all = Stream.of(own, List.of(owner.getMethods()), List.of(Object.class.getMethods()))
                .flatMap(List::stream)
                .toList();
        return lookup.findAmong(all)
                .or(() -> lookup.named(all.stream()
                        .filter(it -> standsIn(it, lookup.parameters(), claimed)
                                && (lookup.returns() == void.class || mayHold(lookup.returns(), it.getReturnType())))
                        .sorted(comparing(Method::toString))
                        .toList()))
                .orElseThrow(() -> lookup.missingFrom(
                        owner,
                        own.stream()
                                .filter(it -> !claimed.test(it)
                                        && !it.getName().matches("toString|hashCode|equals|compareTo")
                                        && lookup.likeness(it) >= (Modifier.isPrivate(it.getModifiers()) ? 4 : 2))
                                .toList()));
    }

    private static Constructor<?> constructor(
            Class<?> owner, List<Class<?>> parameters, Predicate<Executable> claimed) {
        List<Constructor<?>> all = Stream.of(owner.getDeclaredConstructors())
                .sorted(comparing(Constructor::toString))
                .toList();
        String wanted = owner.getSimpleName() + JavaText.types(parameters);
        boolean nearMiss = all.stream().anyMatch(it -> it.getParameterCount() > 0 && !claimed.test(it))
                || MethodLookup.methodsOf(owner).stream()
                        .anyMatch(it -> it.getName().equalsIgnoreCase(owner.getSimpleName()));
        return all.stream()
                .filter(it -> List.of(it.getParameterTypes()).equals(parameters))
                .findFirst()
                .or(() -> all.stream()
                        .filter(it -> standsIn(it, parameters, claimed))
                        .findFirst())
                .orElseThrow(() -> nearMiss
                        ? CheckFailure.cannotJudge(owner.getSimpleName(), "has no constructor " + wanted, "")
                                .hinting("Does your constructor have the handout's parameters, and no return type?")
                        : new CheckFailure(
                                Verdict.NOT_WRITTEN,
                                Failure.of("The constructor " + wanted, "is not written yet", "")));
    }

    private static Field field(Class<?> owner, String name) {
        return Stream.concat(
                        MethodLookup.withSuperclasses(owner).flatMap(it -> Stream.of(it.getDeclaredFields())),
                        Stream.of(owner.getFields()))
                .filter(it -> it.getName().equalsIgnoreCase(name))
                .min(comparing(it -> !it.getName().equals(name)))
                .orElseThrow(() -> new CheckFailure(
                        Verdict.NOT_WRITTEN, Failure.of(owner.getSimpleName() + "." + name, "is not written yet", "")));
    }

    // An overload that the tests call in its own right does not stand in for another.
    private static boolean standsIn(Executable member, List<Class<?>> parameters, Predicate<Executable> claimed) {
        Class<?>[] own = member.getParameterTypes();
        return own.length == parameters.size()
                && !claimed.test(member)
                && IntStream.range(0, own.length).allMatch(i -> mayHold(own[i], parameters.get(i)));
    }

    // Whether a List is an ArrayList shows only when there is a value.
    private static boolean mayHold(Class<?> variable, Class<?> value) {
        return ClassUtils.isAssignable(value, variable) || (value != void.class && value.isAssignableFrom(variable));
    }
}

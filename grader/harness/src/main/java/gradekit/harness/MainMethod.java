package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.MethodLookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and starts a class's {@code main}, as the {@code java} command does. */
record MainMethod(Method method) {

    static Optional<MainMethod> of(Class<?> type, int javaLevel) {
        boolean relaxed = javaLevel >= MethodLookup.INSTANCE_MAIN_SINCE;
        return Console.MAIN
                .findIn(type)
                .or(() -> Signature.of(void.class, "main").findIn(type).filter(it -> relaxed))
                .filter(it -> Modifier.isStatic(it.getModifiers())
                        || (relaxed && constructor(it).isPresent()))
                .map(MainMethod::new);
    }

    /** Says why a class that has no such method cannot be started. */
    static CheckFailure missingFrom(Class<?> type, int javaLevel) {
        List<Method> named = Stream.of(type.getDeclaredMethods())
                .filter(it -> it.getName().equalsIgnoreCase("main"))
                .toList();
        if (named.isEmpty()) {
            return new CheckFailure(Verdict.NOT_WRITTEN, Failure.of("main", "is not written yet", ""));
        }
        boolean newer = javaLevel < MethodLookup.INSTANCE_MAIN_SINCE
                && named.stream().anyMatch(it -> it.getParameterCount() == 0 || !Modifier.isStatic(it.getModifiers()));
        return CheckFailure.cannotJudge(
                        "main",
                        "is declared in another way",
                        "Java starts a program with public static void main(String[] args)")
                .hinting(
                        newer
                                ? "In Java " + javaLevel
                                        + ", which this assignment uses, main must be static and take a String[]."
                                : "Can you copy that line from the handout?")
                .aboutTheCode();
    }

    @Nullable
    Object start() throws ReflectiveOperationException {
        method.setAccessible(true);
        Object receiver = Modifier.isStatic(method.getModifiers())
                ? null
                : constructor(method).orElseThrow().newInstance();
        return method.getParameterCount() == 0
                ? method.invoke(receiver)
                : method.invoke(receiver, (Object) new String[0]);
    }

    private static Optional<Constructor<?>> constructor(Method main) {
        return Stream.of(main.getDeclaringClass().getDeclaredConstructors())
                .filter(it -> it.getParameterCount() == 0 && it.trySetAccessible())
                .findFirst();
    }
}

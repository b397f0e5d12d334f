package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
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

    static Optional<MainMethod> findIn(Class<?> type, int javaLevel) {
        boolean relaxed = javaLevel >= MethodLookup.INSTANCE_MAIN_SINCE;
        Optional<Method> found = Console.MAIN.lookup().findIn(type);
        if (found.isEmpty() && relaxed) {
            found = Signature.of(void.class, "main").lookup().findIn(type);
        }
        return found.filter(
                        main -> isStatic(main) || (relaxed && constructor(main).isPresent()))
                .map(MainMethod::new);
    }

    /** Says why a class that has no such method cannot be started. */
    static CheckFailure missingFrom(Class<?> type, int javaLevel) {
        List<Method> mains = Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equalsIgnoreCase("main"))
                .toList();
        if (mains.isEmpty()) {
            return CheckFailure.notWritten("main");
        }
        boolean needsNewerJava = javaLevel < MethodLookup.INSTANCE_MAIN_SINCE
                && mains.stream().anyMatch(main -> main.getParameterCount() == 0 || !isStatic(main));
        String hint = needsNewerJava
                ? "In Java " + javaLevel + ", which this assignment uses, main must be static and take a String[]."
                : "Can you copy that line from the handout?";
        String expected = "Java starts a program with public static void main(String[] args)";
        return CheckFailure.cannotJudge("main", "is declared in another way", expected)
                .hinting(hint)
                .aboutTheCode();
    }

    @Nullable
    Object start() throws ReflectiveOperationException {
        method.setAccessible(true);
        Object receiver =
                isStatic(method) ? null : constructor(method).orElseThrow().newInstance();
        return method.getParameterCount() == 0
                ? method.invoke(receiver)
                : method.invoke(receiver, (Object) new String[0]);
    }

    private static boolean isStatic(Method method) {
        return Modifier.isStatic(method.getModifiers());
    }

    private static Optional<Constructor<?>> constructor(Method main) {
        return Stream.of(main.getDeclaringClass().getDeclaredConstructors())
                .filter(constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible())
                .findFirst();
    }
}

package gradekit.harness.plain;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.run.Session;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;
import org.junit.rules.Timeout;
import org.junit.runners.model.Statement;
import org.objectweb.asm.tree.ClassNode;

/** What a rewritten test calls in place of its timeouts and its random numbers, and to say what it looks at. */
public final class TestHooks {
    private TestHooks() {}

    /** Makes the current test fail if it takes longer than this from now on. JUnit 4 reads 0 as no limit. */
    public static void finishWithin(long millis) {
        if (millis > 0) {
            Linker.current().finishWithin(Duration.ofMillis(millis));
        }
    }

    /** Returns a rule with the same limit, which runs the test in the calling thread. */
    public static Timeout inThisThread(Timeout rule) throws ReflectiveOperationException {
        long millis = (long) MethodUtils.invokeMethod(rule, true, "getTimeout", TimeUnit.MILLISECONDS);
        return new Timeout(millis, TimeUnit.MILLISECONDS) {
            @Override
            protected Statement createFailOnTimeoutStatement(Statement test) {
                return new Statement() {
                    @Override
                    public void evaluate() throws Throwable {
                        finishWithin(millis);
                        test.evaluate();
                    }
                };
            }
        };
    }

    /** Whether a collection is the student's own, or one that their code has given to the test. */
    public static boolean isFollowed(@Nullable Object collection) {
        return Linker.isStudents(collection)
                || readings().flatMap(all -> all.originOf(collection)).isPresent();
    }

    /** Is called before the test reads an element of any array. */
    public static void reads(@Nullable Object array, int index, int testLine) {
        ElementReads readings = readings().orElse(null);
        if (readings != null && array != null && index >= 0 && index < Array.getLength(array)) {
            readings.originOf(array)
                    .ifPresent(container ->
                            readings.took(container, () -> "[" + index + "]", Array.get(array, index), testLine));
        }
    }

    // JUnit may run a little of a test's code while it lists the tests, when there is no student.
    private static Optional<ElementReads> readings() {
        return Session.isOpen() ? Session.current().linked().map(test -> ((Linker) test).readings()) : Optional.empty();
    }

    /** Returns the modifiers that the student wrote. Classes and methods are opened up, so that tests can reach them. */
    public static int modifiersOf(Object element) {
        Class<?> type = element instanceof Member member ? member.getDeclaringClass() : (Class<?>) element;
        int loaded = element instanceof Member member ? member.getModifiers() : type.getModifiers();
        byte[] bytes = GuardedClasses.isStudents(type)
                ? Session.current().classes().build().classes().get(type.getName())
                : null;
        if (bytes == null) {
            return loaded;
        }
        ClassNode written = ClassFiles.parse(bytes);
        if (element instanceof Executable member) {
            return written.methods.stream()
                    .filter(method -> Build.keyOf(member).equals(method.name + method.desc))
                    .map(method -> (loaded & ~Modifier.PROTECTED) | (method.access & Modifier.PROTECTED))
                    .findFirst()
                    .orElse(loaded);
        }
        boolean topLevel = element instanceof Class<?> && type.getEnclosingClass() == null;
        return topLevel ? (loaded & ~Modifier.PUBLIC) | (written.access & Modifier.PUBLIC) : loaded;
    }

    // Every student gets the same random inputs, on every run.
    public static long seed() {
        return Linker.current().random().nextLong();
    }

    public static double random() {
        return Linker.current().random().nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Linker.current().random());
    }
}

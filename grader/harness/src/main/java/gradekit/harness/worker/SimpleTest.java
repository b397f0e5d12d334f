package gradekit.harness.worker;

import static java.util.Objects.requireNonNull;

import gradekit.harness.Criterion;
import gradekit.harness.run.Session;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.AssumptionViolatedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.TestAbortedException;

/**
 * A test that needs no more of JUnit than a call of its methods. JUnit would discover it anew for each student, which
 * takes longer than most checks do, so a worker calls it directly.
 */
record SimpleTest(TestIdentifier id, String className, List<String> before, String test, List<String> after) {
    private static final Set<Class<? extends Annotation>> UNDERSTOOD =
            Set.of(Test.class, BeforeEach.class, AfterEach.class, DisplayName.class, Tag.class, Criterion.class);

    /** Returns nothing if the class uses any other feature of JUnit's, or leaves an order of methods to it. */
    static Optional<SimpleTest> of(TestMethod test) {
        Class<?> type = test.type();
        List<Method> before = marked(type, BeforeEach.class);
        List<Method> after = marked(type, AfterEach.class);
        boolean standsAlone = type.getSuperclass() == Object.class
                && type.getInterfaces().length == 0
                && (!type.isMemberClass() || Modifier.isStatic(type.getModifiers()));
        boolean easyToCall = type.getDeclaredConstructors().length == 1
                && type.getDeclaredConstructors()[0].getParameterCount() == 0
                && Stream.of(before, List.of(test.method()), after).allMatch(SimpleTest::isAtMostOneSimpleMethod);
        if (test.identifier() == null || !standsAlone || !easyToCall || !usesOnlyUnderstoodAnnotations(type)) {
            return Optional.empty();
        }
        return Optional.of(new SimpleTest(
                test.identifier(),
                type.getName(),
                namesOf(before),
                test.method().getName(),
                namesOf(after)));
    }

    /** Does what JUnit and CheckExtension would, with the copy of the class that the thread's loader has. */
    void run(Session session, TestExecutionListener listener) {
        Object instance = null;
        Throwable failure = null;
        try {
            session.folder().reset();
            instance = ReflectionSupport.newInstance(
                    Class.forName(className, false, Thread.currentThread().getContextClassLoader()));
        } catch (Throwable thrown) {
            failure = thrown;
        }
        listener.executionStarted(id);
        failure = instance == null ? session.blame(requireNonNull(failure)) : runOn(instance, session);
        session.endCheck();
        // JUnit clears this flag too, so that it cannot disturb the next test.
        Thread.interrupted();
        listener.executionFinished(id, resultOf(failure));
    }

    /** Returns the first thing that was thrown. As in JUnit, a later failure counts for more than an assumption. */
    private @Nullable Throwable runOn(Object instance, Session session) {
        Throwable failure = null;
        try {
            if (className.startsWith(SuiteLoader.SHARED_PACKAGE)) {
                session.folder().reset();
            }
            call(before, instance);
            call(List.of(test), instance);
        } catch (Throwable thrown) {
            failure = session.blame(thrown);
        }
        try {
            call(after, instance);
        } catch (Throwable thrown) {
            return failure == null || isAbort(failure) ? thrown : failure;
        }
        return failure;
    }

    private static TestExecutionResult resultOf(@Nullable Throwable failure) {
        if (failure == null) {
            return TestExecutionResult.successful();
        }
        return isAbort(failure) ? TestExecutionResult.aborted(failure) : TestExecutionResult.failed(failure);
    }

    private static boolean isAbort(Throwable thrown) {
        return thrown instanceof TestAbortedException || thrown instanceof AssumptionViolatedException;
    }

    private static void call(List<String> methods, Object instance) throws NoSuchMethodException {
        for (String name : methods) {
            ReflectionSupport.invokeMethod(instance.getClass().getDeclaredMethod(name), instance);
        }
    }

    private static boolean isAtMostOneSimpleMethod(List<Method> methods) {
        return methods.size() <= 1
                && methods.stream()
                        .allMatch(method -> method.getParameterCount() == 0
                                && method.getReturnType() == void.class
                                && !Modifier.isStatic(method.getModifiers()));
    }

    private static boolean usesOnlyUnderstoodAnnotations(Class<?> type) {
        return Stream.<AnnotatedElement[]>of(
                        new Class<?>[] {type},
                        type.getDeclaredConstructors(),
                        type.getDeclaredFields(),
                        type.getDeclaredMethods())
                .flatMap(Stream::of)
                .flatMap(element -> Stream.of(element.getAnnotations()))
                .allMatch(annotation -> UNDERSTOOD.contains(annotation.annotationType()));
    }

    private static List<String> namesOf(List<Method> methods) {
        return methods.stream().map(Method::getName).toList();
    }

    private static List<Method> marked(Class<?> type, Class<? extends Annotation> annotation) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(annotation))
                .toList();
    }
}

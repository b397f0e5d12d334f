package gradekit.harness.worker;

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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A test that needs no more of JUnit than a call of its methods. JUnit would discover it anew for each student, which
 * takes longer than most checks do, so a worker calls it directly.
 */
record SimpleTest(Class<?> type, List<Method> before, Method test, List<Method> after) {
    private static final Set<Class<? extends Annotation>> UNDERSTOOD =
            Set.of(Test.class, BeforeEach.class, AfterEach.class, DisplayName.class, Criterion.class);

    /** Returns nothing if the class uses any other feature of JUnit's, or leaves an order of methods to it. */
    static Optional<SimpleTest> of(Class<?> type, Method test) {
        SimpleTest simple = new SimpleTest(type, marked(type, BeforeEach.class), test, marked(type, AfterEach.class));
        boolean standsAlone = type.getSuperclass() == Object.class
                && type.getInterfaces().length == 0
                && (!type.isMemberClass() || Modifier.isStatic(type.getModifiers()));
        boolean takesNothing = Stream.of(
                        List.of(type.getDeclaredConstructors()), simple.before, List.of(test), simple.after)
                .allMatch(it -> it.size() <= 1 && it.stream().allMatch(one -> one.getParameterCount() == 0));
        boolean understood = Stream.<AnnotatedElement[]>of(
                        new Class<?>[] {type},
                        type.getDeclaredConstructors(),
                        type.getDeclaredFields(),
                        type.getDeclaredMethods())
                .flatMap(Stream::of)
                .flatMap(element -> Stream.of(element.getAnnotations()))
                .allMatch(it -> UNDERSTOOD.contains(it.annotationType()));
        return standsAlone && takesNothing && understood ? Optional.of(simple) : Optional.empty();
    }

    /** Does what JUnit and CheckExtension would, and returns the first thing that was thrown. */
    @Nullable
    Throwable run(Session session) {
        Object instance = null;
        Throwable failure = null;
        try {
            session.folder().reset();
            instance = ReflectionSupport.newInstance(type);
            session.folder().reset();
            call(before, instance);
            call(List.of(test), instance);
        } catch (Throwable thrown) {
            failure = session.blame(thrown);
        }
        try {
            if (instance != null) {
                call(after, instance);
            }
        } catch (Throwable thrown) {
            failure = failure != null ? failure : thrown;
        }
        session.endCheck();
        return failure;
    }

    private static void call(List<Method> methods, Object instance) {
        for (Method method : methods) {
            ReflectionSupport.invokeMethod(method, instance);
        }
    }

    private static List<Method> marked(Class<?> type, Class<? extends Annotation> annotation) {
        return Stream.of(type.getDeclaredMethods())
                .filter(it -> it.isAnnotationPresent(annotation))
                .toList();
    }
}

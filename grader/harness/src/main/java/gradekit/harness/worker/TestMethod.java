package gradekit.harness.worker;

import gradekit.harness.Criterion;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.jspecify.annotations.Nullable;
import org.junit.Test;
import org.junit.experimental.theories.Theory;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/**
 * A method that JUnit runs as a test.
 *
 * @param classes the class that it runs in, and then those around it
 * @param identifier Jupiter's name for it; null for a test of JUnit 4's
 */
record TestMethod(
        Method method, List<Class<?>> classes, @Nullable TestIdentifier identifier) {

    private static final Pattern WORD_BREAK = Pattern.compile("(?=[A-Z])|(?<=\\D)(?=\\d)|_");

    static Optional<TestMethod> ofJupiter(TestDescriptor test) {
        if (!(test.getSource().orElse(null) instanceof MethodSource source)) {
            return Optional.empty();
        }
        // An inherited nested class runs inside a subclass of the class that declares it.
        Stream<Class<?>> parents = test.getAncestors().stream()
                .flatMap(parent -> parent.getSource().stream())
                .flatMap(parent ->
                        parent instanceof ClassSource type ? withEnclosing(type.getJavaClass()) : Stream.empty());
        return Optional.of(new TestMethod(source.getJavaMethod(), parents.toList(), TestIdentifier.from(test)));
    }

    // JUnit 4 would list a class's tests only by running its @Parameters, which may call the student's code.
    static Stream<TestMethod> ofJUnit4(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            return Stream.empty();
        }
        return ReflectionSupport.findMethods(
                        type, method -> isJUnit4Test(type, method), HierarchyTraversalMode.TOP_DOWN)
                .stream()
                .map(method -> new TestMethod(method, withEnclosing(type).toList(), null));
    }

    boolean isJUnit4() {
        return identifier == null;
    }

    String id() {
        return identifier == null
                ? type().getName() + "#" + method.getName() + "()"
                : TestIds.checkOf(identifier.getUniqueIdObject()).orElseThrow();
    }

    Class<?> type() {
        return classes.get(0);
    }

    /** Returns the outermost class that JUnit runs it in. */
    String outerClass() {
        return identifier == null
                ? type().getName()
                : identifier.getUniqueIdObject().getSegments().get(1).getValue();
    }

    // A selector keeps the class that it has loaded, so each run needs a new one.
    DiscoverySelector selector() {
        return identifier == null
                ? DiscoverySelectors.selectMethod(type().getName(), method.getName())
                : DiscoverySelectors.selectUniqueId(identifier.getUniqueIdObject());
    }

    Check asCheck(boolean plain) {
        String criterion = Stream.<AnnotatedElement>concat(Stream.of(method), classes.stream())
                .flatMap(element -> AnnotationSupport.findAnnotation(element, Criterion.class).stream())
                .map(Criterion::value)
                .findFirst()
                .orElse("");
        return new Check(id(), displayName(method).orElse(nameInWords(method)), criterion, plain);
    }

    static Optional<String> displayName(Method method) {
        return AnnotationSupport.findAnnotation(method, DisplayName.class).map(DisplayName::value);
    }

    static String nameInWords(Method method) {
        return WORD_BREAK.matcher(method.getName()).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    private static boolean isJUnit4Test(Class<?> type, Method method) {
        boolean byName = TestCase.class.isAssignableFrom(type)
                && method.getName().startsWith("test")
                && method.getParameterCount() == 0
                && Modifier.isPublic(method.getModifiers());
        return byName || method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(Theory.class);
    }

    private static Stream<Class<?>> withEnclosing(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass);
    }
}

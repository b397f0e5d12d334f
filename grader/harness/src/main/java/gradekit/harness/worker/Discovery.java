package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.ClassFiles;
import gradekit.harness.plain.TestClasses;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.AfterClass;
import org.junit.FixMethodOrder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/** Lists a suite's tests in the order in which they are written, since a report shows the first failure. */
final class Discovery {
    // What a class file mentions if it can disable or abort a test.
    private static final Pattern SKIPPING = Pattern.compile("Assum|Abort|Disabled|Enabled|ExecutionCondition");
    private static final List<Class<? extends Annotation>> ORDERS =
            List.of(TestMethodOrder.class, TestClassOrder.class, FixMethodOrder.class);

    final Map<String, Check> checks = new LinkedHashMap<>();
    final Map<String, TestMethod> methods = new HashMap<>();

    /** The outer classes that put their tests in an order, or keep a tally across them. */
    final Set<String> ordered = new HashSet<>();

    /** The outer classes whose tests build on each other, so that they run with one copy of the program. */
    final Set<String> together = new HashSet<>();

    final Map<String, SimpleTest> simple = new HashMap<>();
    final boolean maySkip;

    private final Map<String, String> settings;
    private final TestClasses plain;

    Discovery(List<Class<?>> classes, JUnitPlatform junit, TestClasses plain) {
        this.settings = junit.ownSettings();
        this.plain = plain;
        maySkip = classes.stream()
                .anyMatch(type -> SKIPPING.matcher(new String(classFile(type), ISO_8859_1))
                        .find());
        List<TestMethod> found = new ArrayList<>();
        junit.discover(classes, test -> TestMethod.ofJupiter(test).ifPresent(found::add));
        classes.stream()
                .filter(type -> plain.isTest(type.getName()))
                .flatMap(TestMethod::ofJUnit4)
                .forEach(found::add);
        Map<Class<?>, List<String>> orders = new HashMap<>();
        found.sort(comparing((TestMethod test) -> StringUtils.substringBefore(test.id(), '#'))
                .thenComparingInt(
                        test -> orders.computeIfAbsent(test.method().getDeclaringClass(), Discovery::declarationOrder)
                                .indexOf(test.method().getName()))
                .thenComparing(TestMethod::id));
        found.forEach(this::add);
    }

    private void add(TestMethod test) {
        Check check = test.asCheck(plain.isTest(test.type().getName()));
        checks.put(check.id(), check);
        methods.put(check.id(), test);
        if (isOrdered(test)) {
            ordered.add(test.outerClass());
        }
        if (isOrdered(test)
                || test.classes().stream().anyMatch(type -> sharesAnInstance(test, type) || checksAtTheEnd(type))) {
            together.add(test.outerClass());
        }
        if (settings.isEmpty()) {
            SimpleTest.of(test).ifPresent(direct -> simple.put(check.id(), direct));
        }
    }

    private boolean isOrdered(TestMethod test) {
        boolean bySettings = settings.containsKey("junit.jupiter.testmethod.order.default")
                || settings.containsKey("junit.jupiter.testclass.order.default");
        return (bySettings && !test.isJUnit4())
                || test.classes().stream().anyMatch(type -> plain.keepsTally(type, sharesAnInstance(test, type)))
                || test.classes().stream()
                        .anyMatch(
                                type -> ORDERS.stream().anyMatch(order -> AnnotationSupport.isAnnotated(type, order)));
    }

    private boolean sharesAnInstance(TestMethod test, Class<?> type) {
        String lifecycle = AnnotationSupport.findAnnotation(type, TestInstance.class)
                .map(annotation -> annotation.value().name())
                .orElse(settings.getOrDefault("junit.jupiter.testinstance.lifecycle.default", ""));
        return !test.isJUnit4() && lifecycle.equalsIgnoreCase(TestInstance.Lifecycle.PER_CLASS.name());
    }

    private boolean checksAtTheEnd(Class<?> type) {
        return Stream.of(AfterAll.class, AfterClass.class)
                .flatMap(mark ->
                        AnnotationSupport.findAnnotatedMethods(type, mark, HierarchyTraversalMode.TOP_DOWN).stream())
                .anyMatch(plain::checksSomething);
    }

    private static byte[] classFile(Class<?> type) {
        try (InputStream in =
                requireNonNull(type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // Reflection gives methods in no particular order; the class file keeps that of the source.
    private static List<String> declarationOrder(Class<?> type) {
        return ClassFiles.parse(classFile(type)).methods.stream()
                .map(method -> method.name)
                .toList();
    }
}

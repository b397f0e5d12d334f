package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import gradekit.harness.Criterion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Lists a suite's tests in the order in which they are written, since a report shows the first failure. */
final class Discovery {
    // What a class file mentions if it can disable or abort a test.
    private static final Pattern SKIPPING = Pattern.compile("Assum|Abort|Disabled|Enabled|ExecutionCondition");

    private static final Set<String> METHODS = Set.of("method", "test-template", "test-factory");

    final List<Check> checks = new ArrayList<>();
    /** What JUnit must run for each check: its method, or its whole class if that puts its tests in an order. */
    final Map<String, UniqueId> units = new HashMap<>();

    final Map<String, SimpleTest> simple = new HashMap<>();

    final boolean maySkip;
    private final TestPlan plan;

    Discovery(List<Class<?>> classes, TestPlan plan, Set<String> plain) {
        this.plan = plan;
        maySkip = classes.stream()
                .anyMatch(type -> SKIPPING.matcher(new String(classFile(type), ISO_8859_1))
                        .find());
        Map<Class<?>, List<String>> orders = new HashMap<>();
        plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .filter(test -> idOf(test).isPresent())
                .sorted(comparing((TestIdentifier test) ->
                                StringUtils.substringBefore(idOf(test).orElseThrow(), '#'))
                        .thenComparingInt(test -> orders.computeIfAbsent(
                                        methodOf(test).getDeclaringClass(), Discovery::declarationOrder)
                                .indexOf(methodOf(test).getName()))
                        .thenComparing(TestIdentifier::getUniqueId))
                .forEach(test -> add(test, plain));
    }

    /** Returns {@code Class#method(parameters)}, if this is a test method or one of its cases. */
    static Optional<String> idOf(TestIdentifier test) {
        StringBuilder id = new StringBuilder();
        for (UniqueId.Segment part : test.getUniqueIdObject().getSegments()) {
            if (METHODS.contains(part.getType())) {
                return Optional.of(id + "#" + part.getValue());
            }
            id.append(
                    part.getType().equals("class")
                            ? part.getValue()
                            : part.getType().equals("nested-class") ? "$" + part.getValue() : "");
        }
        return Optional.empty();
    }

    private void add(TestIdentifier test, Set<String> plain) {
        Method method = methodOf(test);
        List<TestIdentifier> classes = Stream.iterate(
                        test, Objects::nonNull, it -> plan.getParent(it).orElse(null))
                .filter(it ->
                        it.getSource().filter(ClassSource.class::isInstance).isPresent())
                .toList();
        List<Class<?>> types = classes.stream()
                .flatMap(it -> Stream.<Class<?>>iterate(
                        ((ClassSource) it.getSource().orElseThrow()).getJavaClass(),
                        Objects::nonNull,
                        Class::getEnclosingClass))
                .toList();
        String criterion = Stream.<AnnotatedElement>concat(Stream.of(method), types.stream())
                .flatMap(element -> AnnotationSupport.findAnnotation(element, Criterion.class).stream())
                .map(Criterion::value)
                .findFirst()
                .orElse("");
        String title = AnnotationSupport.findAnnotation(method, DisplayName.class)
                .map(DisplayName::value)
                .orElseGet(() -> method.getName()
                        .replaceAll("(?=[A-Z])|(?<=\\D)(?=\\d)|_", " ")
                        .toLowerCase(Locale.ROOT));
        Check check = new Check(
                idOf(test).orElseThrow(),
                title,
                criterion,
                plain.contains(types.get(0).getName()));
        boolean ordered = check.plain()
                && types.stream().anyMatch(it -> AnnotationSupport.isAnnotated(it, TestMethodOrder.class));
        units.put(check.id(), (ordered ? classes.get(classes.size() - 1) : test).getUniqueIdObject());
        checks.add(check);
        if (!check.plain() && !maySkip) {
            SimpleTest.of(types.get(0), method).ifPresent(it -> simple.put(check.id(), it));
        }
    }

    private static Method methodOf(TestIdentifier test) {
        return ((MethodSource) test.getSource().orElseThrow()).getJavaMethod();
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
        ClassNode node = new ClassNode();
        new ClassReader(classFile(type)).accept(node, ClassReader.SKIP_CODE);
        return node.methods.stream().map(method -> method.name).toList();
    }
}

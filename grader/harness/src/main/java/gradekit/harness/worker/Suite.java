package gradekit.harness.worker;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import gradekit.harness.Criterion;
import gradekit.harness.Diagnosis;
import gradekit.harness.protocol.Check;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The JUnit tests in the package {@code suite}, as checks. */
final class Suite {

    private static final String PACKAGE = "suite";

    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new org.junit.jupiter.engine.JupiterTestEngine())
            .build());
    private final Map<String, MethodSource> methods = new HashMap<>();
    private final List<Check> checks = new ArrayList<>();
    private final List<Diagnosis> diagnoses = new ArrayList<>();

    Suite() throws IOException {
        List<Class<?>> classes =
                new ArrayList<>(ReflectionSupport.findAllClassesInPackage(PACKAGE, type -> true, name -> true));
        classes.sort(comparing(Class::getName));
        TestPlan plan = launcher.discover(
                request(classes.stream().map(DiscoverySelectors::selectClass).toList()));
        plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .flatMap(test -> methodOf(test).stream())
                .forEach(method -> methods.put(id(method), method));
        for (Class<?> type : classes) {
            if (Diagnosis.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                diagnoses.add((Diagnosis) ReflectionSupport.newInstance(type));
            }
            List<MethodSource> own = methods.values().stream()
                    .filter(it -> it.getClassName().equals(type.getName()))
                    .toList();
            List<String> order = own.isEmpty() ? List.of() : declarationOrder(type);
            own.stream()
                    .sorted(comparingInt((MethodSource it) -> order.indexOf(it.getMethodName()))
                            .thenComparing(Suite::id))
                    .forEach(method -> checks.add(check(method)));
        }
    }

    /** Returns the checks in the order in which they are written, since a report shows the first failure. */
    List<Check> checks() {
        return checks;
    }

    Stream<Diagnosis> diagnoses(String exercise) {
        return diagnoses.stream().filter(diagnosis -> diagnosis.exercise().equals(exercise));
    }

    void run(List<String> checkIds, TestExecutionListener listener) {
        List<DiscoverySelector> selectors = checkIds.stream()
                .map(id -> requireNonNull(methods.get(id)))
                .<DiscoverySelector>map(
                        method -> DiscoverySelectors.selectMethod(method.getJavaClass(), method.getJavaMethod()))
                .toList();
        launcher.execute(request(selectors), listener);
    }

    static Optional<MethodSource> methodOf(TestIdentifier test) {
        return test.getSource().filter(MethodSource.class::isInstance).map(MethodSource.class::cast);
    }

    static String id(MethodSource method) {
        return method.getClassName() + "#" + method.getMethodName();
    }

    private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .build();
    }

    private static Check check(MethodSource source) {
        Method method = source.getJavaMethod();
        String criterion = Stream.concat(
                        Stream.<AnnotatedElement>of(method),
                        Stream.<Class<?>>iterate(source.getJavaClass(), Objects::nonNull, Class::getEnclosingClass))
                .flatMap(element -> AnnotationSupport.findAnnotation(element, Criterion.class).stream())
                .map(Criterion::value)
                .findFirst()
                .orElse("");
        String title = AnnotationSupport.findAnnotation(method, DisplayName.class)
                .map(DisplayName::value)
                .orElseGet(() -> method.getName()
                        .replaceAll("(?=[A-Z])|(?<=\\D)(?=\\d)", " ")
                        .toLowerCase(Locale.ROOT));
        return new Check(id(source), title, criterion);
    }

    // Reflection gives methods in no particular order; the class file keeps that of the source.
    private static List<String> declarationOrder(Class<?> type) throws IOException {
        ClassNode node = new ClassNode();
        new ClassReader(type.getName()).accept(node, ClassReader.SKIP_CODE);
        return node.methods.stream().map(method -> method.name).toList();
    }
}

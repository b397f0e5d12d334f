package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import gradekit.harness.Criterion;
import gradekit.harness.Diagnosis;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.support.AnnotationSupport;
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

/** A suite's JUnit tests, as checks. */
final class Suite {

    // What a class file mentions if it can disable or abort a test.
    private static final Pattern SKIPPING = Pattern.compile("Assum|Abort|Disabled|Enabled|ExecutionCondition");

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
    private final List<Class<? extends Diagnosis>> diagnoses = new ArrayList<>();
    private boolean maySkip;

    Suite(List<Class<?>> found) throws IOException {
        List<Class<?>> classes =
                found.stream().sorted(comparing(Class::getName)).toList();
        TestPlan plan = launcher.discover(
                request(classes.stream().map(DiscoverySelectors::selectClass).toList()));
        plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .flatMap(test -> methodOf(test).stream())
                .forEach(method -> methods.put(id(method), method));
        for (Class<?> type : classes) {
            if (Diagnosis.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                diagnoses.add(type.asSubclass(Diagnosis.class));
            }
            byte[] classFile = classFile(type);
            maySkip |= SKIPPING.matcher(new String(classFile, ISO_8859_1)).find();
            List<MethodSource> own = methods.values().stream()
                    .filter(it -> it.getClassName().equals(type.getName()))
                    .toList();
            List<String> order = own.isEmpty() ? List.of() : declarationOrder(classFile);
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

    boolean maySkip() {
        return maySkip;
    }

    List<Class<? extends Diagnosis>> diagnoses() {
        return diagnoses;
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
        return method.getClassName() + "#" + method.getMethodName() + "(" + method.getMethodParameterTypes() + ")";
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

    private static byte[] classFile(Class<?> type) throws IOException {
        try (InputStream in =
                requireNonNull(type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
            return in.readAllBytes();
        }
    }

    // Reflection gives methods in no particular order; the class file keeps that of the source.
    private static List<String> declarationOrder(byte[] classFile) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, ClassReader.SKIP_CODE);
        return node.methods.stream().map(method -> method.name).toList();
    }
}

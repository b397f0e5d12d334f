package gradekit.harness.worker;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.CheckExtension;
import gradekit.harness.Diagnosis;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.plain.Linker;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.plain.TestClasses;
import gradekit.harness.run.Session;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A suite's JUnit tests, as checks. Those in the package {@code suite} are loaded once, and all others for each run. */
final class Suite {
    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new org.junit.jupiter.engine.JupiterTestEngine())
            .build());
    private final TestClasses plain;
    private final Discovery found;
    private final Map<String, Check> checks;
    private final List<Class<? extends Diagnosis>> diagnoses;

    Suite(List<Class<?>> shared, TestClasses plain) {
        this.plain = plain;
        ClassLoader alone = plain.loadAlone();
        List<Class<?>> classes = Stream.concat(
                        shared.stream(), plain.names().stream().map(name -> load(name, alone)))
                .sorted(comparing(Class::getName))
                .toList();
        found = new Discovery(
                classes,
                launcher.discover(request(
                        classes.stream().map(DiscoverySelectors::selectClass).toList())),
                plain.names());
        checks = found.checks.stream().collect(toMap(Check::id, it -> it));
        diagnoses = classes.stream()
                .filter(type -> shared.contains(type)
                        && Diagnosis.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers()))
                .<Class<? extends Diagnosis>>map(type -> type.asSubclass(Diagnosis.class))
                .toList();
    }

    /** Reads the suite's jar, which the loader has on its class path. */
    static Suite read(Path jar, ClassLoader loader) throws IOException {
        List<Class<?>> shared = new ArrayList<>();
        Map<String, byte[]> plain = new HashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream()
                    .filter(it -> it.getName().matches("[^-]*\\.class"))
                    .toList()) {
                String name = entry.getName().replace(".class", "").replace('/', '.');
                if (name.startsWith("suite.")) {
                    shared.add(load(name, loader));
                } else {
                    plain.put(name, zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return new Suite(shared, new TestClasses(plain, loader));
    }

    Message.Ready ready() {
        Map<String, Set<String>> needs = new TreeMap<>();
        found.checks.stream()
                .filter(Check::plain)
                .forEach(it -> needs.put(it.testClass(), plain.needs(it.testClass())));
        return new Message.Ready(found.checks, found.maySkip, needs, plain.studentClasses());
    }

    List<Class<? extends Diagnosis>> diagnoses() {
        return diagnoses;
    }

    /** Returns the student's classes that any plain test uses. */
    Set<String> studentClasses() {
        return plain.studentClasses();
    }

    Set<String> studentClassesOf(List<String> checkIds) {
        return plainClasses(checkIds)
                .flatMap(it -> plain.studentClassesOf(it).stream())
                .collect(toSet());
    }

    boolean usesTempDir(List<String> checkIds) {
        return plainClasses(checkIds).anyMatch(it -> plain.needs(it).contains(TempDir.class.getName()));
    }

    /** Runs checks on the open session, and sends a message for each. */
    void run(List<String> all, Job job, Session session, Consumer<Message> out) {
        Set<String> notCounted = job.setup().skipped();
        all.stream()
                .filter(id -> id.endsWith(SignatureCheck.ID))
                .forEach(id -> out.accept(new Message.Finished(
                        id, SignatureCheck.run(session, job.supplies().signatures()), false)));
        List<String> checkIds =
                all.stream().filter(id -> !id.endsWith(SignatureCheck.ID)).toList();
        Map<UniqueId, List<String>> linked = new LinkedHashMap<>();
        List<String> shared = new ArrayList<>();
        for (String id : checkIds) {
            if (check(id).plain()) {
                linked.computeIfAbsent(unitOf(id), unused -> new ArrayList<>()).add(id);
            } else {
                shared.add(id);
            }
        }
        linked.forEach((unit, ids) -> runPlain(unit, ids, session, notCounted, out));
        OutcomeListener listener = new OutcomeListener(session, notCounted, out);
        if (found.simple.keySet().containsAll(shared)) {
            shared.forEach(id -> listener.runDirectly(id, requireNonNull(found.simple.get(id))));
        } else {
            execute(shared.stream().map(this::unitOf).toList(), listener);
        }
    }

    private void runPlain(
            UniqueId unit, List<String> ids, Session session, Set<String> notCounted, Consumer<Message> out) {
        out.accept(new Message.Running(ids.get(0)));
        try {
            PlainRun.run(
                    unit,
                    session.classes().hasStaticState(),
                    () -> new Linker(session, plain, check(ids.get(0)).testClass()),
                    (test, listener) -> execute(List.of(test), listener),
                    new OutcomeListener(session, notCounted, message -> {
                        if (message instanceof Message.Skipped
                                || (message instanceof Message.Finished it && ids.contains(it.check()))) {
                            out.accept(message);
                        }
                    }));
        } catch (LinkageError e) {
            Failure unfit = Failure.of("The checks", "cannot build on your classes (" + e.getMessage() + ")", "");
            ids.forEach(id -> out.accept(new Message.Finished(id, Outcome.failed(Verdict.CANNOT_JUDGE, unfit), false)));
        }
    }

    private Stream<String> plainClasses(List<String> checkIds) {
        return checkIds.stream()
                .map(checks::get)
                .filter(Objects::nonNull)
                .filter(Check::plain)
                .map(Check::testClass)
                .distinct();
    }

    private UniqueId unitOf(String id) {
        return requireNonNull(found.units.get(id));
    }

    private Check check(String id) {
        return requireNonNull(checks.get(id));
    }

    private void execute(List<UniqueId> tests, TestExecutionListener listener) {
        launcher.execute(
                request(tests.stream().map(DiscoverySelectors::selectUniqueId).toList()), listener);
    }

    private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
                .configurationParameter(
                        "junit.jupiter.extensions.autodetection.include", CheckExtension.class.getName())
                .build();
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}

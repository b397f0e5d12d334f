package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.Diagnosis;
import gradekit.harness.compile.Libraries;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.criteria.ExpectedOutput;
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
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** A suite's JUnit tests, as checks. Those in the package {@code suite} are loaded once, and all others for each run. */
final class Suite {
    private static final Set<String> TEMPORARY_FOLDERS =
            Set.of(TempDir.class.getName(), "org.junit.rules.TemporaryFolder");

    private final TestClasses plain;
    private final JUnitPlatform junit;
    private final Libraries libraries;
    private final Discovery found;
    private final List<Class<? extends Diagnosis>> diagnoses;

    Suite(List<Class<?>> shared, TestClasses plain, JUnitPlatform junit, Libraries libraries) {
        this.plain = plain;
        this.junit = junit;
        this.libraries = libraries;
        ClassLoader alone = plain.loadAlone();
        List<Class<?>> classes = Stream.concat(
                        shared.stream(), plain.names().stream().map(name -> load(name, alone)))
                .sorted(comparing(Class::getName))
                .toList();
        ClassLoader former = useLoader(alone);
        try {
            found = new Discovery(classes, junit, plain);
        } finally {
            useLoader(former);
        }
        diagnoses = classes.stream()
                .filter(type -> shared.contains(type)
                        && Diagnosis.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers()))
                .<Class<? extends Diagnosis>>map(type -> type.asSubclass(Diagnosis.class))
                .toList();
    }

    static Suite of(SuiteFiles suite) throws IOException {
        Libraries libraries =
                Libraries.read(suite.libraries().stream().map(Path::of).toList());
        ClassLoader loader = new SuiteLoader(suite, libraries);
        List<Class<?>> shared = new ArrayList<>();
        Map<String, byte[]> plain = new HashMap<>();
        suite.files().forEach((path, bytes) -> {
            if (path.matches("[^-]*\\.class")) {
                String name = path.replace(".class", "").replace('/', '.');
                if (name.startsWith(SuiteLoader.SHARED_PACKAGE)) {
                    shared.add(load(name, loader));
                } else {
                    plain.put(name, bytes);
                }
            }
        });
        Set<String> solution = new String(suite.files().get(SuiteCompiler.SOLUTION_CLASSES), UTF_8)
                .lines()
                .collect(toSet());
        JUnitPlatform junit = new JUnitPlatform(suite.files().getOrDefault("junit-platform.properties", new byte[0]));
        return new Suite(shared, new TestClasses(plain, solution, loader), junit, libraries);
    }

    Message.Ready ready() {
        Map<String, Set<String>> needs = new TreeMap<>();
        found.checks.values().stream()
                .filter(Check::plain)
                .forEach(check -> needs.put(check.testClass(), plain.needs(check.testClass())));
        return new Message.Ready(List.copyOf(found.checks.values()), found.maySkip, needs, plain.studentClasses());
    }

    Libraries libraries() {
        return libraries;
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
                .flatMap(testClass -> plain.studentClassesOf(testClass).stream())
                .collect(toSet());
    }

    boolean usesTempDir(List<String> checkIds) {
        return plainClasses(checkIds)
                .anyMatch(testClass -> !Collections.disjoint(TEMPORARY_FOLDERS, plain.needs(testClass)));
    }

    /** Runs checks on the open session, and sends a message for each. */
    void run(List<String> checkIds, Job job, Session session, Consumer<Message> out) {
        StandInFallback.run(checkIds, session.standIns(), (ids, results) -> runOnce(ids, job, session, results), out);
    }

    private void runOnce(List<String> checkIds, Job job, Session session, Consumer<Message> out) {
        Map<String, List<Check>> groups = new LinkedHashMap<>();
        List<Check> shared = new ArrayList<>();
        for (String id : checkIds) {
            if (id.endsWith(SignatureCheck.ID)) {
                out.accept(new Message.Finished(
                        id, SignatureCheck.run(session, job.supplies().signatures()), false));
                continue;
            }
            if (job.supplies().rubricChecks().get(id) instanceof ExpectedOutput output) {
                out.accept(new Message.Running(id));
                out.accept(CheckResults.finished(id, output.run(), session));
                session.endCheck();
                continue;
            }
            Check check = requireNonNull(found.checks.get(id));
            if (check.plain()) {
                TestMethod test = methodOf(id);
                String group = runsWithItsClass(check, job) ? test.outerClass() + " " + test.isJUnit4() : id;
                groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(check);
            } else {
                shared.add(check);
            }
        }
        groups.values().forEach(group -> runPlain(group, job, session, out));
        runShared(shared, job, session, out);
    }

    private boolean runsWithItsClass(Check check, Job job) {
        boolean regrouped = job.supplies().calibration().regrouped().contains(check.testClass());
        return found.together.contains(methodOf(check.id()).outerClass()) != regrouped;
    }

    private void runShared(List<Check> checks, Job job, Session session, Consumer<Message> out) {
        CheckResults results = new CheckResults(session, job.setup().skipped(), out);
        ClassLoader former = useLoader(plain.parent());
        try {
            if (checks.stream().allMatch(check -> found.simple.containsKey(check.id()))) {
                for (Check check : checks) {
                    // A check's constructor may already run the student's code.
                    results.announce(check.id());
                    requireNonNull(found.simple.get(check.id())).run(session, results);
                    results.send(check);
                }
            } else {
                junit.execute(
                        false,
                        checks.stream()
                                .map(check -> methodOf(check.id()).selector())
                                .toList(),
                        results);
                checks.forEach(results::send);
            }
        } finally {
            useLoader(former);
        }
    }

    /** Runs one test method, or a class whose tests build on each other. */
    private void runPlain(List<Check> checks, Job job, Session session, Consumer<Message> out) {
        Check first = checks.get(0);
        TestMethod test = methodOf(first.id());
        CheckResults results = new CheckResults(session, job.setup().skipped(), out);
        results.announce(first.id());
        boolean wholeClass = runsWithItsClass(first, job);
        boolean inOrder = wholeClass
                && (found.ordered.contains(test.outerClass()) || !found.together.contains(test.outerClass()));
        SimpleTest direct = wholeClass ? null : found.simple.get(first.id());
        PlainRun.Starter starter = selected -> {
            session.folder().reset();
            try (Linker linker = new Linker(session, plain, first.testClass())) {
                PlainRun run = new PlainRun(linker, session, found.methods, results);
                if (direct != null) {
                    direct.run(session, run);
                } else {
                    junit.execute(test.isJUnit4(), List.of(selected), run);
                }
                return run;
            }
        };
        session.calls().startTest(job.supplies().calibration().limitsOf(checks));
        try {
            PlainRun.run(
                    () -> wholeClass ? DiscoverySelectors.selectClass(test.outerClass()) : test.selector(),
                    starter,
                    id -> !inOrder && isMeantToStandAlone(id),
                    results);
            checks.forEach(results::send);
        } catch (LinkageError e) {
            Failure unfit = Failure.of("The checks", "cannot build on your classes (" + e.getMessage() + ")", "");
            checks.forEach(check ->
                    out.accept(new Message.Finished(check.id(), Outcome.failed(Verdict.CANNOT_JUDGE, unfit), false)));
        }
        checks.forEach(check -> session.usage().put(check.id(), session.calls().usage()));
        session.calls().startTest(Optional.empty());
    }

    // The steps of a factory and the turns of a repeated test are there to show what earlier ones have left behind.
    private boolean isMeantToStandAlone(UniqueId id) {
        return TestIds.checkOf(id)
                .map(found.methods::get)
                .filter(test -> !AnnotationSupport.isAnnotated(test.method(), TestFactory.class)
                        && !AnnotationSupport.isAnnotated(test.method(), RepeatedTest.class))
                .isPresent();
    }

    private Stream<String> plainClasses(List<String> checkIds) {
        return checkIds.stream()
                .map(found.checks::get)
                .filter(Objects::nonNull)
                .filter(Check::plain)
                .map(Check::testClass)
                .distinct();
    }

    private TestMethod methodOf(String id) {
        return requireNonNull(found.methods.get(id));
    }

    /** JUnit looks for classes and extensions with the thread's loader. This sets it, and returns the former one. */
    private static ClassLoader useLoader(ClassLoader loader) {
        ClassLoader former = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        return former;
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}

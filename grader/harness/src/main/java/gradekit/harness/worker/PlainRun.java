package gradekit.harness.worker;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.plain.Linker;
import gradekit.harness.run.Session;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** One run of plain tests, with one copy of the tests and of the program. It keeps JUnit's results in the student's words. */
final class PlainRun implements TestExecutionListener {
    private static final int MOST_REPEATS_IN_VAIN = 30;

    private final Linker linker;
    private final Session session;
    private final Map<String, TestMethod> methods;
    private final TestExecutionListener progress;
    private final Map<TestIdentifier, String> skipped = new LinkedHashMap<>();
    private final Map<TestIdentifier, TestExecutionResult> results = new LinkedHashMap<>();
    private final List<TestIdentifier> standingAlone = new ArrayList<>();
    private int cases;

    /** Makes a new copy of the tests and of the program, and has JUnit run the selected tests on it. */
    interface Starter {
        PlainRun run(DiscoverySelector tests);
    }

    PlainRun(Linker linker, Session session, Map<String, TestMethod> methods, TestExecutionListener progress) {
        this.methods = methods;
        this.linker = linker;
        this.session = session;
        this.progress = progress;
    }

    /**
     * Runs tests, and tells a listener how they ended.
     *
     * @param mayStartAfresh whether a test or a case is meant to work whatever has run before it
     */
    static void run(
            Supplier<DiscoverySelector> tests,
            Starter starter,
            Predicate<UniqueId> mayStartAfresh,
            TestExecutionListener out) {
        PlainRun first = starter.run(tests.get());
        // A test that was too slow gets a JVM that has warmed up.
        PlainRun run = first.results.values().stream().anyMatch(PlainRun::timedOut) ? starter.run(tests.get()) : first;
        // What an earlier case has left in the program's static fields, such as a Scanner, does not count against this
        // one.
        int inVain = 0;
        for (TestIdentifier test : run.standingAlone) {
            if (inVain < MOST_REPEATS_IN_VAIN && mayStartAfresh.test(test.getUniqueIdObject())) {
                TestExecutionResult alone = starter.run(DiscoverySelectors.selectUniqueId(test.getUniqueIdObject()))
                        .results
                        .get(test);
                run.results.compute(test, (same, together) -> requireNonNullElse(alone, together));
                inVain += alone == null || alone.getThrowable().isPresent() ? 1 : 0;
            }
        }
        run.skipped.forEach(out::executionSkipped);
        run.results.forEach(out::executionFinished);
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        progress.executionStarted(test);
        if (test.isTest()) {
            cases++;
            Optional<Method> method =
                    TestIds.checkOf(test.getUniqueIdObject()).map(methods::get).map(TestMethod::method);
            boolean dynamic =
                    test.getUniqueIdObject().getLastSegment().getType().equals("dynamic-test");
            linker.startCase(
                    method.map(TestMethod::nameInWords).orElse(""),
                    dynamic
                            ? test.getDisplayName()
                            : method.flatMap(TestMethod::displayName).orElse(""));
        } else if (TestIds.checkOf(test.getUniqueIdObject()).isPresent()) {
            linker.startArguments();
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        skipped.put(test, reason);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (!(linker.end(result.getThrowable()).orElse(null) instanceof CheckFailure failure)) {
            results.put(test, result);
        } else {
            results.put(test, TestExecutionResult.failed(failure));
            if (timedOut(results.get(test))) {
                session.noteTimeout();
            }
            boolean wrong = failure.verdict() == Verdict.WRONG_ANSWER || failure.verdict() == Verdict.THREW;
            if (wrong && test.isTest() && cases > 1 && session.classes().hasStaticState() && linker.caseStandsAlone()) {
                standingAlone.add(test);
            }
        }
        if (test.isTest()) {
            session.endCheck();
        }
    }

    private static boolean timedOut(TestExecutionResult result) {
        return result.getThrowable().orElse(null) instanceof CheckFailure failure
                && failure.verdict() == Verdict.OVER_LIMIT
                && failure.threw(TimeoutException.class);
    }
}

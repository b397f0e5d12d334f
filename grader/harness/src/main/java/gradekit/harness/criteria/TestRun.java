package gradekit.harness.criteria;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Limits;
import gradekit.harness.run.Hooks;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.Session;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A student's tests on one program. JUnit's whole run is one call of the student's code, within the limits of one. */
final class TestRun implements TestExecutionListener {
    private static final int MOST_STOPS = 5;
    private static final int STEPS_FACTOR = 5;
    private static final double LEAST_SECONDS = 3;
    private static final int LONGEST_MESSAGE = 200;

    // A log's handler would keep one student's screen for the life of the JVM.
    private static final Logger JUNIT_LOG = Logger.getLogger("org.junit");

    @SuppressWarnings("deprecation") // Courses still teach JUnit 4, which has no other engine.
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine(), new org.junit.vintage.engine.VintageTestEngine())
            .build());

    private final Session session;
    private final Map<String, Result> results = new LinkedHashMap<>();
    private final Set<String> stopped = new HashSet<>();
    private @Nullable TestIdentifier running;

    /**
     * How a test, or one case of it, has ended.
     *
     * @param failure none if it passed, or gave up because of an assumption
     */
    record Result(String method, boolean passed, @Nullable CheckFailure failure) {}

    private TestRun(Session session) {
        this.session = session;
    }

    /**
     * Runs the tests, and returns their results by JUnit's ids. A test that has to be stopped ends the whole run, so
     * the others are then run again without it, unless the results are enough as they are.
     *
     * @param name tells this program from the job's others
     */
    static Map<String, Result> resultsOf(
            Session session, TestCode tests, String name, Predicate<Map<String, Result>> enough) {
        JUNIT_LOG.setLevel(Level.OFF);
        TestRun run = new TestRun(session);
        Limits usual = session.exercise().limits();
        session.calls()
                .startTest(Optional.of(
                        Limits.ofCall(usual.steps() * STEPS_FACTOR, Math.max(LEAST_SECONDS, usual.seconds()))));
        boolean again = true;
        for (int round = 0; again && round < MOST_STOPS; round++) {
            session.endCheck();
            try {
                CheckFailure stop = session.calls()
                        .call(name + round, () -> "Your test class", () -> run.execute(tests))
                        .failure();
                again = stop != null && run.leaveOut(stop) && !enough.test(run.results);
            } catch (CheckFailure fatal) {
                // This run took an earlier worker down, so it is not known how the other tests end.
                return Map.of("", new Result("", false, new CheckFailure(Verdict.CANNOT_JUDGE, fatal.failure())));
            }
        }
        return run.results;
    }

    // Returns whether the other tests can run without the one that was stopped.
    private boolean leaveOut(CheckFailure stop) {
        TestIdentifier culprit = running;
        if (culprit == null) {
            results.put("", new Result("", false, stop));
            return false;
        }
        String method = methodOf(culprit.getSource());
        results.put(culprit.getUniqueId(), new Result(method, false, stop));
        return !method.isEmpty() && stopped.add(method);
    }

    private Object execute(TestCode tests) throws ClassNotFoundException {
        running = null;
        ClassLoader loader = session.classes().load();
        // As under Maven, assert statements are on.
        loader.setDefaultAssertionStatus(true);
        List<DiscoverySelector> classes = new ArrayList<>();
        for (String name : tests.classNames()) {
            classes.add(DiscoverySelectors.selectClass(Class.forName(name, false, loader)));
        }
        PostDiscoveryFilter rest = test -> FilterResult.includedIf(!stopped.contains(methodOf(test.getSource())));
        LAUNCHER.execute(
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(classes)
                        .filters(rest)
                        .enableImplicitConfigurationParameters(false)
                        .configurationParameter("junit.jupiter.execution.order.random.seed", "1")
                        .build(),
                this);
        return this;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (!session.calls().isStopped()) {
            running = test;
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        Hooks.caughtVmError |= ExceptionUtils.indexOfType(thrown, VirtualMachineError.class) >= 0;
        if (!session.calls().isStopped() && (test.isTest() || thrown != null)) {
            CheckFailure failure =
                    thrown != null && result.getStatus() == TestExecutionResult.Status.FAILED ? explain(thrown) : null;
            results.put(test.getUniqueId(), new Result(methodOf(test.getSource()), thrown == null, failure));
        }
    }

    private CheckFailure explain(Throwable thrown) {
        String message = JavaText.withoutAddresses(
                StringUtils.abbreviate(requireNonNullElse(thrown.getMessage(), ""), LONGEST_MESSAGE));
        String what = thrown instanceof AssertionError
                ? "failed"
                : "threw " + thrown.getClass().getSimpleName();
        return new CheckFailure(
                Verdict.WRONG_ANSWER,
                Failure.of("", what + (message.isBlank() ? "" : " (" + message + ")"), "")
                        .at(session.classes().lineOf(List.of(thrown.getStackTrace()))));
    }

    private static String methodOf(Optional<TestSource> source) {
        return source.orElse(null) instanceof MethodSource method ? method.getMethodName() : "";
    }
}

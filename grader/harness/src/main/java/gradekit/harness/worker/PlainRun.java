package gradekit.harness.worker;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.plain.Linker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Runs one plain test against the session's program, and keeps JUnit's events until it is clear which count. */
final class PlainRun implements TestExecutionListener {
    private static final int MOST_REPEATS = 30;

    private final List<Consumer<TestExecutionListener>> events = new ArrayList<>();
    private final Map<UniqueId, TestExecutionResult> cases = new LinkedHashMap<>();
    private final Linker linker;

    private PlainRun(Linker linker) {
        this.linker = linker;
    }

    /**
     * Runs a test method, or a class whose tests build on each other.
     *
     * @param linkers makes a new copy of the test and of the program
     * @param junit runs what it is given
     */
    static void run(
            UniqueId test,
            boolean hasStaticState,
            Supplier<Linker> linkers,
            BiConsumer<UniqueId, TestExecutionListener> junit,
            TestExecutionListener out) {
        PlainRun run = once(test, linkers, junit);
        // The cases of a test share one program. One that fails gets a fresh program before it counts, and one that was
        // too slow gets a JVM that has warmed up.
        boolean isMethod = !test.getLastSegment().getType().equals("class");
        List<UniqueId> cases = List.copyOf(run.cases.keySet());
        cases.stream()
                .filter(id -> isMethod
                        && requireNonNull(run.cases.get(id))
                                .getThrowable()
                                .filter(it -> Linker.isTimeout(it)
                                        || (hasStaticState && !id.equals(cases.get(0)) && mayBeSpoiled(it)))
                                .isPresent())
                .limit(MOST_REPEATS)
                .forEach(id -> run.cases.compute(
                        id, (same, first) -> once(id, linkers, junit).cases.getOrDefault(id, first)));
        run.events.forEach(event -> event.accept(out));
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        events.add(out -> out.testPlanExecutionStarted(plan));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            linker.startCase(test.getDisplayName());
        }
        events.add(out -> out.executionStarted(test));
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        events.add(out -> out.executionSkipped(test, reason));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        TestExecutionResult worded = linker.end(result.getThrowable())
                .map(it -> it instanceof CheckFailure ? TestExecutionResult.failed(it) : result)
                .orElse(result);
        if (test.isTest()) {
            cases.put(test.getUniqueIdObject(), worded);
        }
        events.add(out -> out.executionFinished(test, cases.getOrDefault(test.getUniqueIdObject(), worded)));
    }

    private static boolean mayBeSpoiled(Throwable failure) {
        return failure instanceof CheckFailure it
                && (it.verdict() == Verdict.WRONG_ANSWER || it.verdict() == Verdict.THREW);
    }

    private static PlainRun once(
            UniqueId test, Supplier<Linker> linkers, BiConsumer<UniqueId, TestExecutionListener> junit) {
        try (Linker linker = linkers.get()) {
            PlainRun run = new PlainRun(linker);
            junit.accept(test, run);
            return run;
        }
    }
}

package gradekit.harness.worker;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Session;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.opentest4j.TestAbortedException;

/** Turns JUnit's events into one outcome for each test method. A parameterized test earns the share that passes. */
final class OutcomeListener implements TestExecutionListener {
    private final Session session;
    private final Set<String> notCounted;
    private final Consumer<Message> out;
    private final Set<String> finished = new HashSet<>();
    private final List<Outcome> cases = new ArrayList<>();
    private int skippedCases;
    private @Nullable TestPlan plan;
    private @Nullable TestIdentifier check;

    OutcomeListener(Session session, Set<String> notCounted, Consumer<Message> out) {
        this.session = session;
        this.notCounted = notCounted;
        this.out = out;
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (check == null) {
            Discovery.idOf(test).ifPresent(id -> {
                check = test;
                cases.clear();
                skippedCases = 0;
                out.accept(new Message.Running(id));
            });
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        executionFinished(test, TestExecutionResult.aborted(new TestAbortedException(reason)));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        boolean skipped = result.getStatus() == TestExecutionResult.Status.ABORTED;
        Outcome outcome = result.getThrowable()
                .map(it -> skipped ? skipped(it) : failed(it))
                .orElse(Outcome.PASSED);
        if (check == null) {
            // A whole class that was skipped, or failed to set up, takes its checks with it.
            if (result.getThrowable().isPresent()) {
                Stream.concat(Stream.of(test), requireNonNull(plan).getDescendants(test).stream())
                        .forEach(it -> finish(it, outcome, skipped));
            }
            return;
        }
        if ((test.isTest() || result.getThrowable().isPresent()) && !notCounted.contains(test.getUniqueId())) {
            cases.add(outcome);
            if (skipped) {
                skippedCases++;
                out.accept(new Message.Skipped(test.getUniqueId()));
            }
        }
        if (test.equals(check)) {
            check = null;
            finish(test, combined(), skippedCases > 0 && skippedCases == cases.size());
        }
    }

    void runDirectly(String id, SimpleTest test) {
        out.accept(new Message.Running(id));
        Throwable thrown = test.run(session);
        send(id, thrown == null ? Outcome.PASSED : failed(thrown));
    }

    /** Names an exception of the suite's or the harness's, with its first place outside the JDK. */
    static String describe(Throwable thrown) {
        return thrown
                + Stream.of(thrown.getStackTrace())
                        .filter(at -> at.getModuleName() == null)
                        .limit(1)
                        .map(at -> " at " + at)
                        .collect(joining());
    }

    private void finish(TestIdentifier test, Outcome outcome, boolean skipped) {
        Discovery.idOf(test).filter(finished::add).ifPresent(id -> {
            if (skipped) {
                out.accept(new Message.Skipped(id));
            }
            send(id, outcome);
        });
    }

    private void send(String id, Outcome outcome) {
        boolean doubtful =
                outcome.verdict() == Verdict.GRADER_FAULT || (session.calls().doubtful() && outcome.failure() != null);
        out.accept(new Message.Finished(id, outcome, doubtful));
    }

    private Outcome combined() {
        if (cases.isEmpty()) {
            return Outcome.fault("ran a check that has no cases");
        }
        Outcome worst =
                cases.stream().max(comparingInt(OutcomeListener::severity)).orElseThrow();
        Credit credit = worst.verdict().undecided()
                ? Credit.NONE
                : Credit.mean(cases.stream().map(Outcome::credit).toList());
        return new Outcome(worst.verdict(), credit, worst.failure());
    }

    private static int severity(Outcome outcome) {
        return switch (outcome.verdict()) {
            case PASSED -> 0;
            case GRADER_FAULT -> 3;
            default -> outcome.verdict().undecided() ? 2 : 1;
        };
    }

    // The solution is not skipped here, or the case would not count. So this is neither a pass nor a known failure.
    private static Outcome skipped(Throwable why) {
        String reason = Dialogue.excerpt(String.valueOf(why.getMessage()));
        return Outcome.failed(
                Verdict.CANNOT_JUDGE, Failure.of("The check", "was skipped for your program (" + reason + ")", ""));
    }

    private Outcome failed(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            session.calls().heapIsFull();
        }
        if (thrown instanceof CheckFailure failure) {
            return failure.outcome();
        }
        if (thrown instanceof AssertionError) {
            String message = Dialogue.excerpt(requireNonNullElse(thrown.getMessage(), "an assertion did not hold"));
            return Outcome.failed(Verdict.WRONG_ANSWER, Failure.of("The check", "failed: " + message, ""));
        }
        return Outcome.fault("met " + describe(thrown));
    }
}

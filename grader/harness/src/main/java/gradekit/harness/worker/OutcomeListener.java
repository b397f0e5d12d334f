package gradekit.harness.worker;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Turns JUnit's events into one outcome for each test method. A parameterized test earns the share that passes. */
final class OutcomeListener implements TestExecutionListener {

    private final Attempt attempt;
    private final Consumer<String> started;
    private final BiConsumer<String, Outcome> finished;
    private final List<Outcome> parts = new ArrayList<>();
    private @Nullable TestIdentifier check;

    OutcomeListener(Attempt attempt, Consumer<String> started, BiConsumer<String, Outcome> finished) {
        this.attempt = attempt;
        this.started = started;
        this.finished = finished;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (check == null) {
            Suite.methodOf(test).ifPresent(method -> {
                check = test;
                parts.clear();
                started.accept(Suite.id(method));
            });
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest() || result.getThrowable().isPresent()) {
            parts.add(result.getThrowable().map(this::outcome).orElse(Outcome.PASSED));
        }
        if (Objects.equals(test, check)) {
            check = null;
            finished.accept(Suite.id(Suite.methodOf(test).orElseThrow()), combined());
        }
    }

    private Outcome combined() {
        if (parts.isEmpty()) {
            return Outcome.fault("ran a check that has no cases");
        }
        Outcome worst =
                parts.stream().max(comparingInt(OutcomeListener::gravity)).orElseThrow();
        Credit credit = worst.verdict().undecided()
                ? Credit.NONE
                : Credit.mean(parts.stream().map(Outcome::credit).toList());
        return new Outcome(worst.verdict(), credit, worst.failure());
    }

    private static int gravity(Outcome outcome) {
        return switch (outcome.verdict()) {
            case PASSED -> 0;
            case GRADER_FAULT -> 3;
            default -> outcome.verdict().undecided() ? 2 : 1;
        };
    }

    private Outcome outcome(Throwable thrown) {
        if (thrown instanceof CheckFailure failure) {
            return failure.outcome();
        }
        if (thrown instanceof AssertionError) {
            String message = Dialogue.excerpt(requireNonNullElse(thrown.getMessage(), "an assertion did not hold"));
            return Outcome.failed(Verdict.WRONG_ANSWER, Failure.of("The check", "failed: " + message, ""));
        }
        if (thrown instanceof OutOfMemoryError) {
            attempt.heapIsFull();
        }
        String where = Stream.of(thrown.getStackTrace())
                .limit(1)
                .map(at -> " at " + at)
                .collect(joining());
        return Outcome.fault("met " + thrown + where);
    }
}

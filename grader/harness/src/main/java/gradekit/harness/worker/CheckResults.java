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
import gradekit.harness.run.Session;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Collects JUnit's results, and makes one outcome for each test method. One with cases earns the share that passes. */
final class CheckResults implements TestExecutionListener {
    private final Session session;
    private final Set<String> notCounted;
    private final Consumer<Message> out;
    private final Set<String> started = new HashSet<>();
    private final Map<UniqueId, Result> results = new LinkedHashMap<>();

    private String announced = "";

    private enum Ending {
        RAN,
        /** An assumption did not hold. */
        ABORTED,
        /** It never started. */
        SKIPPED
    }

    private record Result(Ending ending, Outcome outcome) {
        boolean ran() {
            return ending == Ending.RAN;
        }
    }

    /** The cases that are not counted are those that JUnit skips for the solution. */
    CheckResults(Session session, Set<String> notCounted, Consumer<Message> out) {
        this.session = session;
        this.notCounted = notCounted;
        this.out = out;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        TestIds.checkOf(test.getUniqueIdObject()).ifPresent(check -> {
            started.add(check);
            announce(check);
        });
    }

    /** Tells the grader which check is to blame if this worker goes silent now. */
    void announce(String check) {
        if (!check.equals(announced)) {
            announced = check;
            out.accept(new Message.Running(check));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        results.put(test.getUniqueIdObject(), new Result(Ending.SKIPPED, skipped(reason)));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        if (thrown != null && result.getStatus() == TestExecutionResult.Status.ABORTED) {
            results.put(
                    test.getUniqueIdObject(), new Result(Ending.ABORTED, skipped(String.valueOf(thrown.getMessage()))));
        } else if (thrown != null || test.isTest()) {
            results.put(test.getUniqueIdObject(), new Result(Ending.RAN, outcomeOf(thrown)));
        }
    }

    /** Sends the outcome of a check, once JUnit has finished. */
    void send(Check check) {
        Map<UniqueId, Result> cases = casesOf(check.id());
        cases.forEach((id, result) -> {
            if (!result.ran()) {
                out.accept(new Message.Skipped(id.toString()));
            }
        });
        boolean empty = cases.isEmpty() && check.plain() && started.contains(check.id());
        if (empty || (!cases.isEmpty() && cases.values().stream().noneMatch(Result::ran))) {
            out.accept(new Message.Skipped(check.id()));
        }
        out.accept(finished(check.id(), empty ? noCases() : combined(check.id(), cases), session));
        results.keySet().removeIf(id -> TestIds.checkOf(id).equals(Optional.of(check.id())));
    }

    static Message.Finished finished(String check, Outcome outcome, Session session) {
        boolean doubtful =
                outcome.verdict() == Verdict.GRADER_FAULT || (session.calls().doubtful() && outcome.failure() != null);
        return new Message.Finished(check, outcome, doubtful);
    }

    /** Returns the outcome of a test that has thrown this, or nothing. */
    private Outcome outcomeOf(@Nullable Throwable thrown) {
        if (thrown == null) {
            return Outcome.PASSED;
        }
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

    /** Names an exception of the suite's or the harness's, with its first place outside the JDK. */
    static String describe(Throwable thrown) {
        return thrown
                + Stream.of(thrown.getStackTrace())
                        .filter(at -> at.getModuleName() == null)
                        .limit(1)
                        .map(at -> " at " + at)
                        .collect(joining());
    }

    // A class that is skipped, or fails in its @BeforeAll or @AfterAll, takes its tests with it.
    private Map<UniqueId, Result> casesOf(String check) {
        Map<UniqueId, Result> cases = new LinkedHashMap<>();
        results.forEach((id, result) -> {
            Optional<String> owner = TestIds.checkOf(id);
            String type = TestIds.classOf(id);
            if (owner.equals(Optional.of(check))) {
                cases.put(id, result);
            } else if (owner.isEmpty()
                    && (type.isEmpty() || check.startsWith(type + "#") || check.startsWith(type + "$"))) {
                cases.replaceAll((inside, own) -> inside.hasPrefix(id) && own.outcome.failure() == null ? result : own);
                if (cases.keySet().stream().noneMatch(inside -> inside.hasPrefix(id))) {
                    cases.put(id, result);
                }
            }
        });
        return cases;
    }

    private Outcome combined(String check, Map<UniqueId, Result> all) {
        if (all.isEmpty()) {
            return Outcome.fault(
                    started.contains(check)
                            ? "ran a check that has no cases"
                            : "could not get JUnit to run this check");
        }
        List<Result> counted = all.entrySet().stream()
                .filter(entry -> !notCounted.contains(entry.getKey().toString()))
                .map(Map.Entry::getValue)
                .toList();
        List<Outcome> ran =
                counted.stream().filter(Result::ran).map(Result::outcome).toList();
        if (ran.isEmpty()) {
            return counted.isEmpty() ? skipped("none of its cases counts") : counted.get(0).outcome;
        }
        Outcome worst = worstOf(ran);
        List<Outcome> cases = new ArrayList<>();
        for (Result result : counted) {
            if (result.ending == Ending.SKIPPED && worst.failure() != null) {
                // JUnit gives up on a repeated test at its failureThreshold.
                cases.add(worst);
            } else if (result.ran() || counted.size() == all.size()) {
                // Where the solution skips some cases too, skipping is part of the test, and tells nothing.
                cases.add(result.outcome);
            }
        }
        worst = worstOf(cases);
        Credit credit = worst.verdict().undecided()
                ? Credit.NONE
                : Credit.mean(cases.stream().map(Outcome::credit).toList());
        return new Outcome(worst.verdict(), credit, worst.failure());
    }

    private static Outcome worstOf(List<Outcome> outcomes) {
        return outcomes.stream().max(comparingInt(CheckResults::severity)).orElseThrow();
    }

    private static int severity(Outcome outcome) {
        return switch (outcome.verdict()) {
            case PASSED -> 0;
            case GRADER_FAULT -> 3;
            default -> outcome.verdict().undecided() ? 2 : 1;
        };
    }

    // If the solution has no cases either, the check does not count.
    private static Outcome noCases() {
        return Outcome.failed(
                Verdict.WRONG_ANSWER,
                Failure.of("Your code", "gave this check nothing to look at", "a right answer does")
                        .hinting(
                                "Does one of your methods return an empty list or array where it should hold something?"));
    }

    // The solution is not skipped here, or the case would not count. So this is neither a pass nor a known failure.
    private static Outcome skipped(String reason) {
        return Outcome.failed(
                Verdict.CANNOT_JUDGE,
                Failure.of("The check", "was skipped for your program (" + Dialogue.excerpt(reason) + ")", ""));
    }
}

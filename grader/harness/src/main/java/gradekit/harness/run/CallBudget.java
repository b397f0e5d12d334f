package gradekit.harness.run;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import java.util.List;
import java.util.function.Supplier;

/** What the next call of one method may use, given how its earlier calls went. */
final class CallBudget {

    private static final double SLOW_SECONDS = 0.2;
    private static final double SHORTEST_SECONDS = 0.015;
    private static final int SMALLEST_SHARE = 100;
    private static final int SLOW_CALLS_THAT_COUNT = 3;
    private static final int FATAL_CALLS_THAT_END_IT = 2;

    private final Limits limits;
    private final boolean timeFirst;
    private final String method;
    private final List<FatalCall> fatalCalls;
    private long lastAdmitted;
    private long calls;
    private int overruns;
    private int slowCalls;

    CallBudget(Exercise exercise, String method, List<FatalCall> fatalCalls) {
        this.limits = exercise.limits();
        this.timeFirst = exercise.timeFirst();
        this.method = method;
        this.fatalCalls = fatalCalls.stream()
                .filter(fatal -> fatal.method().equals(method))
                .toList();
    }

    /** Counts a call, and refuses it if it is known to be fatal, or too many before it were. */
    void admit(Supplier<String> call) {
        calls++;
        int earlier = 0;
        for (FatalCall fatal : fatalCalls) {
            if (fatal.ordinal() == calls || (fatal.ordinal() < calls && ++earlier == FATAL_CALLS_THAT_END_IT)) {
                overruns++;
                Failure known = fatal.failure();
                boolean sameCall = fatal.ordinal() == calls || known.call().equals(call.get());
                throw new CheckFailure(fatal.verdict(), sameCall ? known : notRunBecauseOf(known, call.get()));
            }
        }
        lastAdmitted = calls;
    }

    private static Failure notRunBecauseOf(Failure earlier, String call) {
        String actual = "was not run, since " + earlier.call() + " " + earlier.actual();
        return Failure.of(call, actual, "").at(earlier.line()).hinting(earlier.hint());
    }

    /** Names the last call that ran as fatal, so that the next worker can leave it out. */
    FatalCall lastCallAsFatal(CheckFailure failure) {
        return new FatalCall(method, lastAdmitted, failure.verdict(), failure.failure());
    }

    // The first overrun is waited for in full. Each later one gets a smaller share, so an endless loop stays cheap
    // however many checks reach it.
    long steps() {
        if (timeFirst) {
            return overruns == 0 ? Long.MAX_VALUE : limits.steps() / overruns;
        }
        // Where steps come first, right code needs very few of them, so the share can fall faster.
        return limits.steps() / Math.min(SMALLEST_SHARE, Math.max(1, (long) overruns * overruns));
    }

    double seconds() {
        return overruns == 0 ? limits.seconds() : Math.max(SHORTEST_SECONDS, SLOW_SECONDS / overruns);
    }

    void returned(long nanos) {
        slowCalls += nanos > SLOW_SECONDS * 1e9 ? 1 : 0;
    }

    void overran() {
        overruns++;
    }

    /** Counting steps slows code down, so a program that is slow but finishes may have been in time without it. */
    boolean slowRatherThanEndless() {
        return timeFirst && slowCalls >= SLOW_CALLS_THAT_COUNT;
    }
}

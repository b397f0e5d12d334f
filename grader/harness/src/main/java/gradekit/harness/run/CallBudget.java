package gradekit.harness.run;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.rubric.Exercise;
import java.util.List;
import java.util.function.Supplier;

/** What the next call of one method may use, given how its earlier calls went. */
final class CallBudget {

    private static final double SLOW_SECONDS = 0.2;
    private static final double SHORTEST_SECONDS = 0.015;
    private static final int SMALLEST_SHARE = 100;
    private static final int SLOW_CALLS_THAT_COUNT = 3;
    private static final int KILLS_THAT_END_IT = 2;

    private final Exercise limits;
    private final String method;
    private final List<FatalCall> kills;
    private long lastAdmitted;
    private long calls;
    private int overruns;
    private int slowCalls;

    CallBudget(Exercise limits, String method, List<FatalCall> kills) {
        this.limits = limits;
        this.method = method;
        this.kills = kills.stream().filter(kill -> kill.method().equals(method)).toList();
    }

    /** Counts a call, and refuses it if it is known to be fatal, or too many before it were. */
    void admit(Supplier<String> call) {
        calls++;
        int earlierKills = 0;
        for (FatalCall kill : kills) {
            if (kill.ordinal() == calls) {
                overruns++;
                throw new CheckFailure(kill.verdict(), kill.failure());
            }
            if (kill.ordinal() < calls && ++earlierKills == KILLS_THAT_END_IT) {
                overruns++;
                Failure last = kill.failure();
                throw new CheckFailure(
                        kill.verdict(),
                        last.call().equals(call.get())
                                ? last
                                : Failure.of(call.get(), "was not run, since " + last.call() + " " + last.actual(), "")
                                        .at(last.line())
                                        .hinting(last.hint()));
            }
        }
        lastAdmitted = calls;
    }

    /** Names the last call that ran, so that the next worker can leave it out. */
    FatalCall kill(CheckFailure failure) {
        return new FatalCall(method, lastAdmitted, failure.verdict(), failure.failure());
    }

    // The first overrun is waited for in full. Each later one gets a smaller share, so an endless loop stays cheap
    // however many checks reach it.
    long steps() {
        if (limits.timeFirst()) {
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
        return limits.timeFirst() && slowCalls >= SLOW_CALLS_THAT_COUNT;
    }
}

package gradekit.harness.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Counts the steps of the call in progress. Once a call is stopped, it stays stopped: every further step throws again,
 * whatever the student's code catches. The state is static, so that a step costs two loads and a store.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // The first stop is thrown again and again, with its line.
public final class Meter {

    private static long stepsLeft;
    private static volatile boolean outOfTime;
    private static @Nullable Stop stop;

    private Meter() {}

    public static void start(long steps) {
        stop = null;
        outOfTime = false;
        stepsLeft = steps;
    }

    /** Ends the call, and says what stopped it, if anything did. Until the next start, no step is allowed. */
    public static @Nullable Stop finish() {
        stepsLeft = 0;
        return stop;
    }

    /** May be called from any thread. */
    public static void expire() {
        outOfTime = true;
    }

    static void step() {
        if (--stepsLeft < 0 || outOfTime) {
            throw overrun();
        }
    }

    /** Charges for work that the JDK does on the program's behalf. */
    static void charge(int steps) {
        stepsLeft -= steps;
        step();
    }

    private static Stop overrun() {
        return stop(outOfTime ? Stop.Reason.TIME : Stop.Reason.STEPS, "");
    }

    /** Stops the call. The first reason stands. */
    static Stop stop(Stop.Reason reason, String detail) {
        stepsLeft = 0;
        if (stop == null) {
            stop = new Stop(reason, detail);
        }
        return stop;
    }
}

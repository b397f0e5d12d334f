package gradekit.harness.run;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the steps of the call in progress. Once a call is stopped, it stays stopped: every further step throws again,
 * whatever the student's code catches.
 */
final class StepMeter {
    private long granted;
    private long stepsLeft;
    private volatile boolean outOfTime;
    private @Nullable Stop stop;
    private volatile BooleanSupplier folderIsFull = () -> false;

    void watch(BooleanSupplier full) {
        folderIsFull = full;
    }

    /** Called by the timer, since writes to a file count no steps. */
    void poll() {
        if (folderIsFull.getAsBoolean()) {
            expire();
        }
    }

    void start(long steps) {
        stop = null;
        outOfTime = false;
        granted = steps;
        stepsLeft = steps;
    }

    /** Returns what stopped the call, if anything did. */
    @Nullable
    Stop stopped() {
        return stop;
    }

    long stepsUsed() {
        return granted - stepsLeft;
    }

    /** May be called from any thread. */
    void expire() {
        outOfTime = true;
    }

    void step() {
        if (--stepsLeft < 0 || outOfTime) {
            throw overrun();
        }
    }

    /** Charges for work that the JDK does on the program's behalf. */
    void charge(int steps) {
        stepsLeft -= steps;
        step();
    }

    /** Stops the call. If it has been stopped before, the first reason is kept. */
    Stop stop(Stop.Reason reason, String detail) {
        granted -= stepsLeft;
        stepsLeft = 0;
        if (stop == null) {
            stop = new Stop(reason, detail);
        }
        return stop;
    }

    // This is a method of its own, so that step stays small enough to be inlined.
    private Stop overrun() {
        if (stop == null && folderIsFull.getAsBoolean()) {
            return stop(Stop.Reason.FOLDER_FULL, "");
        }
        return stop(outOfTime ? Stop.Reason.TIME : Stop.Reason.STEPS, "");
    }
}

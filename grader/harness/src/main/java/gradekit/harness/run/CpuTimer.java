package gradekit.harness.run;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A thread that times the grading thread, since no steps are counted inside the JDK. */
public final class CpuTimer {

    private static final long TICK_MILLIS = 5;
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(800);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Thread watched = Thread.currentThread();
    private volatile @Nullable Lap lap;
    private volatile boolean overrun;

    /** A stretch of work with a limit. Time counts while the thread computes or waits, not while others compute. */
    static final class Lap {

        private final long limit;
        private final StepMeter meter;
        private final Consumer<List<StackTraceElement>> whenStuck;
        private volatile long used;

        private Lap(long limit, StepMeter meter, Consumer<List<StackTraceElement>> whenStuck) {
            this.meter = meter;
            this.limit = limit;
            this.whenStuck = whenStuck;
        }

        long nanosUsed() {
            return used;
        }
    }

    /** Starts to watch the calling thread. */
    public CpuTimer() {
        Thread thread = new Thread(this::tick, "timer");
        thread.setDaemon(true);
        thread.start();
    }

    public static long processorNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    /** Starts a lap in which no student's code runs. If it goes on past its limit, it is stuck. */
    public void start(double seconds, Runnable whenStuck) {
        start(seconds, new StepMeter(), frames -> whenStuck.run());
    }

    /** Starts a lap. At its limit the meter expires; if the lap still goes on, it is stuck. */
    synchronized Lap start(double seconds, StepMeter meter, Consumer<List<StackTraceElement>> whenStuck) {
        Lap next = new Lap((long) (seconds * 1e9), meter, whenStuck);
        lap = next;
        return next;
    }

    public void rest() {
        lap = null;
    }

    /** Whether a limit on time has been reached since {@link #forgetOverruns}. */
    public boolean hasOverrun() {
        return overrun;
    }

    void noteOverrun() {
        overrun = true;
    }

    public void forgetOverruns() {
        overrun = false;
    }

    /** Starts a clock that says when the calling thread has used this much processor time. */
    public BooleanSupplier countdown(double seconds) {
        long limit = (long) (seconds * 1e9);
        long start = System.nanoTime();
        long used = processorNanos();
        return () -> {
            // The wall clock is far cheaper to read, and never behind.
            boolean over = System.nanoTime() - start > limit && processorNanos() - used > limit;
            if (over) {
                overrun = true;
            }
            return over;
        };
    }

    private void tick() {
        Lap seen = null;
        long before = 0;
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
            Lap now = lap;
            // Thread.threadId() arrives only with Java 19.
            @SuppressWarnings("deprecation")
            long processor = THREADS.getThreadCpuTime(watched.getId());
            if (now != null && now == seen) {
                now.meter.poll();
                boolean blocked = watched.getState() != Thread.State.RUNNABLE;
                charge(now, processor - before + (blocked ? TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS) : 0));
            }
            seen = now;
            before = processor;
        }
    }

    // Synchronized with start, so that one call's overrun never reaches the next.
    private synchronized void charge(Lap charged, long nanos) {
        long used = charged.used + nanos;
        charged.used = used;
        if (lap != charged || used <= charged.limit) {
            return;
        }
        overrun = true;
        charged.meter.expire();
        if (used > charged.limit + GRACE_NANOS) {
            lap = null;
            charged.whenStuck.accept(List.of(watched.getStackTrace()));
        }
    }
}

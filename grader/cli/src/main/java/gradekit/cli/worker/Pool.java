package gradekit.cli.worker;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.input.BadInput;
import gradekit.harness.protocol.Check;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Desks that work side by side, each with one warm worker at a time, under one watchdog. */
public final class Pool implements AutoCloseable {

    private static final long PATROL_MILLIS = 200;

    private final List<Desk> desks = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor(Pool::daemon);
    private final ScheduledFuture<?> patrol;
    private final Path lib;
    private final Sandbox.Mode mode;
    private boolean sandboxed;
    private String whyNoSandbox = "turned off";

    /** Starts the first worker at once, so that it warms up while the class is being read. */
    public Pool(Path lib, Sandbox.Mode mode) {
        this.lib = lib;
        this.mode = mode;
        this.sandboxed = mode != Sandbox.Mode.OFF;
        grow(1);
        patrol = watchdog.scheduleWithFixedDelay(
                () -> desks.forEach(Desk::patrol), PATROL_MILLIS, PATROL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public void grow(int size) {
        while (desks.size() < size) {
            desks.add(new Desk(new Launch(lib, sandboxed)));
        }
    }

    /** Waits for a worker, and returns the suite's checks. The first worker is also the trial of the sandbox. */
    public List<Check> checks() throws IOException {
        try {
            return desks.get(0).checks();
        } catch (IOException e) {
            if (!sandboxed) {
                throw new IOException("a worker could not start: " + e.getMessage(), e);
            }
            String reason = requireNonNullElse(e.getMessage(), "");
            whyNoSandbox = reason.contains("Cannot run program") ? "not installed" : "it does not work here: " + reason;
            if (mode == Sandbox.Mode.REQUIRE) {
                throw new BadInput("--sandbox require needs bubblewrap (" + whyNoSandbox
                        + "). Install it, or leave that option out.");
            }
            int size = desks.size();
            desks.forEach(Desk::retire);
            desks.clear();
            sandboxed = false;
            grow(size);
            return checks();
        }
    }

    public String sandboxState() {
        return sandboxed ? "on" : "off (" + whyNoSandbox + ")";
    }

    /** Does the task for every item, and returns the results in the items' order. The first exception ends it. */
    public <T, R> List<R> map(List<T> items, BiFunction<Desk, T, R> task) throws InterruptedException {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, R> results = new ConcurrentHashMap<>();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<Thread> threads = desks.stream()
                .map(desk -> daemon(() -> {
                    try {
                        for (int i = next.getAndIncrement();
                                i < items.size() && failure.get() == null;
                                i = next.getAndIncrement()) {
                            results.put(i, task.apply(desk, items.get(i)));
                        }
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                    } finally {
                        // Bubblewrap ends a worker when the thread that started it ends.
                        desk.retire();
                    }
                }))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        Throwable first = failure.get();
        if (first != null) {
            throw first instanceof RuntimeException e ? e : new IllegalStateException(first);
        }
        return List.copyOf(new TreeMap<>(results).values());
    }

    @Override
    public void close() {
        patrol.cancel(false);
        watchdog.shutdownNow();
        desks.forEach(Desk::retire);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pool");
        thread.setDaemon(true);
        return thread;
    }
}

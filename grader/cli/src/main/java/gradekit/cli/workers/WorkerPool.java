package gradekit.cli.workers;

import gradekit.harness.input.BadInput;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Slots that work side by side, each with one warm worker JVM at a time, under one watchdog. */
public final class WorkerPool implements Workers {

    private static final long WATCH_MILLIS = 200;

    private final List<WorkerSlot> slots = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor(WorkerPool::daemon);
    private final ScheduledFuture<?> watching;
    private final Path lib;
    private final int jobs;
    private final Sandbox.Mode mode;
    private boolean sandboxed;
    private String whyNoSandbox = "turned off";

    public WorkerPool(Path lib, Sandbox.Mode mode, int jobs) {
        this.lib = lib;
        this.jobs = jobs;
        this.mode = mode;
        this.sandboxed = mode != Sandbox.Mode.OFF;

        watching = watchdog.scheduleWithFixedDelay(
                () -> slots.forEach(WorkerSlot::killIfStuck), WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void warmUp() {
        grow(1);
    }

    private void grow(int size) {
        while (slots.size() < size) {
            slots.add(new WorkerSlot(new WorkerCommand(lib, sandboxed)));
        }
    }

    // The first worker also shows whether the sandbox works here.
    @Override
    public Message.Ready start(int submissions) throws IOException {
        grow(Math.max(1, Math.min(jobs, submissions)));
        try {
            return slots.get(0).ready();
        } catch (IOException e) {
            if (!sandboxed) {
                throw new IOException("a worker could not start: " + e.getMessage(), e);
            }
            whyNoSandbox = e instanceof WorkerCommand.NotInstalled
                    ? "not installed"
                    : "it does not work here: " + e.getMessage();
            if (mode == Sandbox.Mode.REQUIRE) {
                throw new BadInput("--sandbox require needs bubblewrap (" + whyNoSandbox
                        + "). Install it, or leave that option out.");
            }

            slots.forEach(WorkerSlot::retire);
            slots.clear();
            sandboxed = false;
            return start(submissions);
        }
    }

    @Override
    public Slot first() {
        return slots.get(0);
    }

    @Override
    public String sandboxState() {
        return sandboxed ? "on" : "off (" + whyNoSandbox + ")";
    }

    @Override
    public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) throws InterruptedException {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        ExecutorService threads = Executors.newCachedThreadPool(WorkerPool::daemon);
        List<Callable<Object>> loops = slots.stream()
                .map(slot -> Executors.callable(() -> {
                    try {
                        for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                            results.put(i, task.apply(slot, items.get(i)));
                        }
                    } finally {
                        next.set(items.size());
                        // Bubblewrap ends a worker when the thread that started it ends.
                        slot.retire();
                    }
                }))
                .toList();
        try {
            for (Future<Object> loop : threads.invokeAll(loops)) {
                loop.get();
            }
        } catch (ExecutionException e) {
            throw ExceptionUtils.<RuntimeException>asRuntimeException(e.getCause());
        } finally {
            threads.shutdown();
        }
        return List.copyOf(results.values());
    }

    @Override
    public void close() {
        watching.cancel(false);
        watchdog.shutdownNow();
        slots.forEach(WorkerSlot::retire);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pool");
        thread.setDaemon(true);
        return thread;
    }
}

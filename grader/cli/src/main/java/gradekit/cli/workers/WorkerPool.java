package gradekit.cli.workers;

import gradekit.harness.input.BadInput;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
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
    private final WorkerFiles files;
    private final int jobs;
    private final Sandbox.Mode mode;
    private volatile boolean sandboxed;
    private boolean tried;
    private String whyNoSandbox = "turned off";

    public WorkerPool(WorkerFiles files, Sandbox.Mode mode, int jobs) {
        this.files = files;
        this.jobs = jobs;
        this.mode = mode;
        this.sandboxed = mode != Sandbox.Mode.OFF;

        watching = watchdog.scheduleWithFixedDelay(
                () -> slots.forEach(WorkerSlot::killIfStuck), WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void warmUp() {
        grow(1);
        slots.get(0).warmUp();
    }

    private void grow(int size) {
        while (slots.size() < Math.min(jobs, size)) {
            slots.add(new WorkerSlot(this));
        }
    }

    WorkerCommand command() {
        return new WorkerCommand(files, sandboxed);
    }

    @Override
    public Message.Ready start(int submissions) throws IOException {
        grow(Math.max(1, submissions));
        slots.forEach(WorkerSlot::warmUp);
        return ready(slots.get(0));
    }

    /** Makes sure that some worker has started before any job is sent, since the first shows whether the sandbox works. */
    synchronized void tryOnce(WorkerSlot slot) {
        try {
            if (!tried) {
                ready(slot);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Message.Ready ready(WorkerSlot slot) throws IOException {
        try {
            Message.Ready suite = slot.ready();
            tried = true;
            return suite;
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
            sandboxed = false;
            return ready(slot);
        }
    }

    @Override
    public Slot first() {
        grow(1);
        return slots.get(0);
    }

    @Override
    public boolean isSandboxed() {
        return sandboxed;
    }

    @Override
    public String sandboxState() {
        return sandboxed ? "on" : "off (" + whyNoSandbox + ")";
    }

    @Override
    public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) throws InterruptedException {
        grow(items.size());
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

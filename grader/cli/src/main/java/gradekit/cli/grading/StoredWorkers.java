package gradekit.cli.grading;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.OutcomeStore;
import gradekit.cli.score.Findings;
import gradekit.cli.workers.Workers;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers each job from the store if it can, and starts real workers only for the rest. */
public final class StoredWorkers implements Workers {
    private final Workers real;
    private final OutcomeStore store;
    private boolean reading;
    private boolean started;

    /** Ends the attempt to grade a student without a worker. */
    private static final class NotStored extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    StoredWorkers(Workers real, OutcomeStore store, boolean reading) {
        this.real = real;
        this.store = store;
        this.reading = reading;
    }

    /** From now on, every job is run again. */
    void stopReading() {
        reading = false;
    }

    @Override
    public Message.Ready start(int submissions) throws IOException {
        String key = store.keyOf("the suite");
        Message.Ready suite = reading ? store.read(key, Message.Ready.class).orElse(null) : null;
        if (suite == null) {
            suite = startReal(submissions);
            store.write(key, suite);
        }
        return suite;
    }

    @Override
    public Slot first() {
        return new Storing(() -> {
            startReal(1);
            return real.first();
        });
    }

    @Override
    public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) throws InterruptedException {
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        IntStream.range(0, reading ? items.size() : 0)
                .parallel()
                .forEach(i -> fromStore(items.get(i), task).ifPresent(it -> results.put(i, it)));
        List<Integer> rest = IntStream.range(0, items.size())
                .filter(i -> !results.containsKey(i))
                .boxed()
                .toList();
        if (!rest.isEmpty()) {
            startReal(rest.size());
            results.putAll(
                    real
                            .map(rest, (slot, i) -> Map.entry(i, task.apply(new Storing(() -> slot), items.get(i))))
                            .stream()
                            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
        }
        return List.copyOf(results.values());
    }

    @Override
    public String sandboxState() {
        return started ? real.sandboxState() : "not needed, since no code had to run";
    }

    @Override
    public void close() {}

    private <T, R> Optional<R> fromStore(T item, BiFunction<Slot, T, R> task) {
        try {
            return Optional.of(task.apply(
                    new Storing(() -> {
                        throw new NotStored();
                    }),
                    item));
        } catch (NotStored e) {
            return Optional.empty();
        }
    }

    private Message.Ready startReal(int submissions) {
        started = true;
        try {
            return real.start(submissions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Storing implements Slot {
        private final Supplier<Slot> worker;
        private @Nullable Slot used;

        Storing(Supplier<Slot> worker) {
            this.worker = worker;
        }

        // What another run may find otherwise is not kept.
        @Override
        public Findings run(Job job) {
            String key = store.keyOf(job);
            return (reading ? store.read(key, Findings.class) : Optional.<Findings>empty()).orElseGet(() -> {
                used = worker.get();
                Findings found = used.run(job);
                if (!found.provisional()) {
                    store.write(key, found);
                }
                return found;
            });
        }

        @Override
        public void retire() {
            if (used != null) {
                used.retire();
            }
        }
    }
}

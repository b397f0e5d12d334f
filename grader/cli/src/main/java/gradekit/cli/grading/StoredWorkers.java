package gradekit.cli.grading;

import gradekit.cli.course.OutcomeStore;
import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.workers.Workers;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Answers each job from the store if it may, and hands the rest to real workers. This is the grader's only cache. */
final class StoredWorkers implements Workers {
    private final Workers real;
    private final OutcomeStore store;
    private final Request.Scope scope;
    private volatile boolean ranCode;

    StoredWorkers(Workers real, OutcomeStore store, Request.Scope scope) {
        this.real = real;
        this.store = store;
        this.scope = scope;
    }

    @Override
    public Message.Ready start(int submissions) throws IOException {
        Optional<Message.Ready> stored = store.read(keyOf("the suite"), Message.Ready.class);
        if (stored.isPresent() && scope != Request.Scope.FRESH) {
            return stored.get();
        }
        Message.Ready suite = real.start(submissions);
        store.write(keyOf("the suite"), suite);
        return suite;
    }

    @Override
    public Slot first() {
        return stored(real.first());
    }

    @Override
    public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) throws InterruptedException {
        return real.map(items, (slot, item) -> task.apply(stored(slot), item));
    }

    @Override
    public boolean isSandboxed() {
        return real.isSandboxed();
    }

    @Override
    public String sandboxState() {
        return ranCode ? real.sandboxState() : "not needed, since no code had to run";
    }

    @Override
    public void close() {}

    private Slot stored(Slot worker) {
        return new Slot() {
            @Override
            public ExerciseFindings run(Job job) {
                return store.read(keyOf(job), ExerciseFindings.class)
                        .filter(scope::reuses)
                        .orElseGet(() -> {
                            ranCode = true;
                            ExerciseFindings found = worker.run(job);
                            store.write(keyOf(job), found);
                            return found;
                        });
            }

            @Override
            public void retire() {
                worker.retire();
            }
        };
    }

    // It is worked out again after a job, since the first one may show that the sandbox does not work.
    private String keyOf(Object question) {
        return store.keyOf(List.of(real.isSandboxed(), question));
    }
}

package gradekit.cli.workers;

import gradekit.cli.grading.Assignment;
import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.worker.InProcessWorker;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import gradekit.harness.worker.SuiteFiles;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Runs a kit's real suite in the test's own JVM, which saves starting a worker for each test. */
public final class InProcessWorkers implements Workers, Workers.Slot {
    private static final Map<String, InProcessWorker> WARM = new HashMap<>();

    private final WorkerFiles files;
    private InProcessWorker worker;

    public InProcessWorkers(Assignment assignment) throws IOException {
        this(assignment.workerFiles(), Sandbox.Mode.OFF, 1);
    }

    public InProcessWorkers(WorkerFiles files, Sandbox.Mode sandbox, int jobs) {
        this.files = files;
    }

    @Override
    public ExerciseFindings run(Job job) {
        JobRetries retries = new JobRetries(job);
        while (!retries.over()) {
            // The review page has two threads, and a JVM has room for one session.
            synchronized (WARM) {
                worker().run(retries.nextJob()).forEach(retries::receive);
            }
        }
        return retries.findings();
    }

    @Override
    public Message.Ready start(int submissions) {
        return worker().ready();
    }

    @Override
    public Slot first() {
        return this;
    }

    @Override
    public <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) {
        return items.stream().map(item -> task.apply(this, item)).toList();
    }

    @Override
    public boolean isSandboxed() {
        return false;
    }

    @Override
    public String sandboxState() {
        return "off (in process)";
    }

    @Override
    public void retire() {}

    @Override
    public void close() {}

    private InProcessWorker worker() {
        if (worker == null) {
            try {
                SuiteFiles suite = files.message();
                String key = Wire.JSON.writeValueAsString(suite);
                worker = WARM.containsKey(key) ? WARM.get(key) : new InProcessWorker(suite);
                WARM.put(key, worker);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return worker;
    }
}

package gradekit.cli.workers;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A place for one worker. It starts one when a job comes, and replaces it as often as it takes to finish a job. */
final class WorkerSlot implements Workers.Slot {

    private final WorkerPool pool;
    private volatile @Nullable Worker worker;

    WorkerSlot(WorkerPool pool) {
        this.pool = pool;
    }

    void warmUp() {
        try {
            worker();
        } catch (IOException reportedWhenNeeded) {
            worker = null;
        }
    }

    @Override
    public ExerciseFindings run(Job job) {
        pool.tryOnce(this);
        JobRetries retries = new JobRetries(job);
        while (!retries.over()) {
            try {
                converse(retries, worker());
            } catch (IOException e) {
                retries.lostWorker(lose(), requireNonNullElse(e.getMessage(), ""));
            }
        }
        return retries.findings();
    }

    @Override
    public void retire() {
        Worker old = worker;
        worker = null;
        if (old != null) {
            old.close();
        }
    }

    Message.Ready ready() throws IOException {
        for (int kills = 0; kills <= JobRetries.MOST_KILLS_FROM_OUTSIDE; kills++) {
            try {
                return worker().ready();
            } catch (IOException e) {
                if (lose() != Worker.End.KILLED) {
                    throw e;
                }
            }
        }
        throw new IOException("each worker was killed as it started, as when memory is short");
    }

    void killIfStuck() {
        Worker now = worker;
        if (now != null) {
            now.killIfStuck();
        }
    }

    private void converse(JobRetries retries, Worker at) throws IOException {
        at.send(retries.nextJob());
        JobRetries.Next next = JobRetries.Next.LISTEN;
        while (next == JobRetries.Next.LISTEN) {
            next = retries.receive(at.receive(retries.allowedSeconds())
                    .orElseThrow(() -> new EOFException("it ended without a message")));
        }
        if (next == JobRetries.Next.REPLACE_WORKER) {
            retire();
        }
    }

    private Worker.End lose() {
        Worker old = worker;
        worker = null;
        return old == null ? Worker.End.CRASHED : old.end();
    }

    private Worker worker() throws IOException {
        Worker now = worker;
        if (now == null) {
            now = new Worker(pool.command());
            worker = now;
        }
        return now;
    }
}

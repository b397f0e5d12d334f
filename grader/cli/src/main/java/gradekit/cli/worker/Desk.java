package gradekit.cli.worker;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.result.Findings;
import gradekit.harness.protocol.Check;
import gradekit.harness.protocol.Job;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place for one worker. It replaces the worker as often as it takes to see a job through. */
public final class Desk {

    private final Launch launch;
    private volatile @Nullable Worker worker;

    Desk(Launch launch) {
        this.launch = launch;
        try {
            worker();
        } catch (IOException reportedWhenNeeded) {
            worker = null;
        }
    }

    public Findings examine(Job job) {
        Examination examination = new Examination(job);
        while (!examination.over()) {
            try {
                attend(examination, worker());
            } catch (IOException e) {
                examination.lostWorker(lose(), requireNonNullElse(e.getMessage(), ""));
            }
        }
        return examination.findings();
    }

    /** Ends the worker, so that the next job gets a new JVM. */
    public void retire() {
        Worker old = worker;
        worker = null;
        if (old != null) {
            old.close();
        }
    }

    List<Check> checks() throws IOException {
        for (int kills = 0; kills <= Examination.MOST_KILLS_FROM_OUTSIDE; kills++) {
            try {
                return worker().checks();
            } catch (IOException e) {
                if (lose() != Worker.End.KILLED) {
                    throw e;
                }
            }
        }
        throw new IOException("each worker was killed as it started, as when memory is short");
    }

    void patrol() {
        Worker now = worker;
        if (now != null) {
            now.patrol();
        }
    }

    private void attend(Examination examination, Worker at) throws IOException {
        at.send(examination.nextJob());
        Examination.Next next = Examination.Next.LISTEN;
        while (next == Examination.Next.LISTEN) {
            next = examination.hear(at.receive(examination.allowedSeconds())
                    .orElseThrow(() -> new EOFException("it ended without a word")));
        }
        if (next == Examination.Next.REPLACE_WORKER) {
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
            now = new Worker(launch);
            worker = now;
        }
        return now;
    }
}

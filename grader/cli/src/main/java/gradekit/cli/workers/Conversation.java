package gradekit.cli.workers;

import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;

/** The grader's side of one job, which may take several workers. */
interface Conversation {
    enum Next {
        LISTEN,
        KEEP_WORKER,
        REPLACE_WORKER
    }

    boolean over();

    /** Returns what is left to do, for the next worker. */
    Job nextJob();

    /** Returns the processor time that the worker may use before its next message. */
    double allowedSeconds();

    Next receive(Message message);

    void lostWorker(Worker.End end, String detail);
}

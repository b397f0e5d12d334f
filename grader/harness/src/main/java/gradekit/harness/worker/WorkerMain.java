package gradekit.harness.worker;

import static java.util.stream.Collectors.joining;

import gradekit.harness.protocol.Job;
import gradekit.harness.protocol.Message;
import gradekit.harness.protocol.Wire;
import gradekit.harness.run.Reserve;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** Starts a worker. Its main thread only listens, so that it notices the grader's end even during an endless loop. */
public final class WorkerMain {

    // The same on every machine, so that the same recursion overflows.
    private static final long STACK_BYTES = 2L << 20;

    private WorkerMain() {}

    public static void main(String[] args) {
        Wire wire = new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
        new Thread(null, () -> work(jobs, new Channel(wire)), "grading", STACK_BYTES).start();
        try {
            for (Optional<Job> job = wire.receive(Job.class); job.isPresent(); job = wire.receive(Job.class)) {
                jobs.add(job.get());
            }
        } catch (IOException e) {
            System.err.println("The worker could not read its job: " + e);
        } finally {
            Channel.end();
        }
    }

    private static void work(BlockingQueue<Job> jobs, Channel channel) {
        try {
            Suite suite = new Suite();
            channel.send(new Message.Ready(suite.checks()));
            Reserve.hold();
            JobRunner runner = new JobRunner(suite, channel);
            while (true) {
                runner.run(jobs.take());
            }
        } catch (Throwable e) {
            Reserve.release();
            channel.broken(e
                    + Stream.of(e.getStackTrace())
                            .limit(1)
                            .map(at -> " at " + at)
                            .collect(joining()));
        }
    }
}

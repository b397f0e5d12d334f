package gradekit.harness.worker;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.platform.commons.support.ReflectionSupport;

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
            Suite suite = new Suite(ReflectionSupport.findAllClassesInPackage("suite", type -> true, name -> true));
            channel.send(new Message.Ready(suite.checks(), suite.maySkip()));
            JobRunner runner = new JobRunner(suite, channel);
            while (true) {
                runner.run(jobs.take());
            }
        } catch (Throwable e) {
            channel.releaseReserve();
            channel.broken(OutcomeListener.describe(e));
        }
    }
}

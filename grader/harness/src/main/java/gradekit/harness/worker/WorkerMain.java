package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.run.Streams;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;

/** Starts a worker. Its main thread only listens, so that it notices the grader's end even during an endless loop. */
public final class WorkerMain {

    // The same on every machine, so that the same recursion overflows.
    private static final long STACK_BYTES = 2L << 20;

    private WorkerMain() {}

    public static void main(String[] args) {
        Wire wire = new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
        // The real streams carry the messages, so no test and no student's code gets them.
        PrintStream realErr = System.err;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        new Streams(InputStream.nullInputStream(), nowhere, nowhere).install();
        BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
        CompletableFuture<SuiteFiles> suite = new CompletableFuture<>();
        new Thread(null, () -> work(suite, jobs, new Channel(wire)), "grading", STACK_BYTES).start();
        try {
            wire.receive(SuiteFiles.class).ifPresent(suite::complete);
            for (Optional<Job> job = wire.receive(Job.class); job.isPresent(); job = wire.receive(Job.class)) {
                jobs.add(job.get());
            }
        } catch (IOException e) {
            realErr.println("The worker could not read its job: " + e);
        } finally {
            Channel.end();
        }
    }

    private static void work(Future<SuiteFiles> files, BlockingQueue<Job> jobs, Channel channel) {
        try {
            warmUp();
            Suite suite = Suite.of(files.get());
            channel.send(suite.ready());
            JobRunner runner = new JobRunner(suite, channel);
            while (true) {
                runner.run(jobs.take());
            }
        } catch (Throwable e) {
            channel.releaseReserve();
            channel.broken(CheckResults.describe(e));
        }
    }

    // The first use of the compiler and of JUnit is slow, so it is done while the grader still compiles the suite.
    private static void warmUp() throws IOException {
        Source source = new Source(
                "A.java",
                "class A { int a() { System.out.println(\"a\" + new java.util.ArrayList<A>()); return 0; } }");
        new ExerciseCompiler(Runtime.version().feature(), List.of())
                .build(ExerciseClasses.of("A"), List.of(source), files -> {});
        new JUnitPlatform(new byte[0]).discover(List.of(Object.class), test -> {});
    }
}

package gradekit.cli.workers;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** One worker JVM, seen from outside. */
final class Worker implements AutoCloseable {

    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long WALL_FACTOR = 8;

    /** Why a worker is gone. */
    enum End {
        /** It used more processor time than any check may, and sent no message. */
        OVERRAN,
        /** It got no time or did nothing with it, as on a busy machine. */
        STALLED,
        /** Something outside the grader ended it. */
        KILLED,
        CRASHED
    }

    private final Process process;
    private final Wire wire;
    private final boolean sandboxed;
    private final Path scratch;
    private final CompletableFuture<?> briefing;
    private Message.@Nullable Ready ready;
    private volatile @Nullable Silence silence;
    private volatile @Nullable End verdict;

    private static final class Silence {
        private final long since = System.nanoTime();
        private final long allowedNanos;
        private long processorAtNotice = -1;

        Silence(double seconds) {
            allowedNanos = (long) (seconds * 1e9);
        }
    }

    Worker(WorkerCommand command) throws IOException {
        sandboxed = command.sandboxed();
        scratch = sandboxed
                ? Path.of(Sandbox.SCRATCH)
                : Files.createTempDirectory("gradekit-").toRealPath();
        process = command.start(scratch);
        wire = new Wire(process.getInputStream(), process.getOutputStream());
        // The suite may have to be compiled first, and the JVM can start meanwhile.
        briefing =
                CompletableFuture.runAsync(() -> sendSuite(command.files()), work -> new Thread(work, "suite").start());
    }

    private void sendSuite(WorkerFiles files) {
        try {
            wire.send(files.message());
        } catch (IOException gone) {
            // Waiting for its first message shows why.
        }
    }

    /** Waits until the worker is ready. */
    Message.Ready ready() throws IOException {
        if (ready == null) {
            try {
                briefing.join();
            } catch (CompletionException e) {
                throw ExceptionUtils.<RuntimeException>asRuntimeException(e.getCause());
            }
            Message first = receive(20).orElse(null);
            if (!(first instanceof Message.Ready started)) {
                throw new IOException(first instanceof Message.Broken broken ? broken.reason() : wire.lastOtherLine());
            }
            ready = started;
        }
        return ready;
    }

    void send(Job job) throws IOException {
        ready();
        silence = new Silence(20);
        wire.send(job);
    }

    /** Waits for a message, for which the worker may use this much processor time. */
    Optional<Message> receive(double seconds) throws IOException {
        silence = new Silence(seconds);
        try {
            return wire.receive(Message.class);
        } finally {
            silence = null;
        }
    }

    /** Called by the watchdog, a few times a second. */
    void killIfStuck() {
        Silence now = silence;
        long quiet = now == null ? 0 : System.nanoTime() - now.since;
        if (now == null || quiet < NOTICE_NANOS) {
            return;
        }
        long processor = processes()
                .mapToLong(one ->
                        one.info().totalCpuDuration().map(Duration::toNanos).orElse(0L))
                .sum();
        if (now.processorAtNotice < 0) {
            now.processorAtNotice = processor;
        }
        boolean overran = processor - now.processorAtNotice > now.allowedNanos;
        if (overran || quiet > now.allowedNanos * WALL_FACTOR) {
            verdict = overran ? End.OVERRAN : End.STALLED;
            kill();
        }
    }

    /** Makes sure that the worker is gone, and says why it went. */
    End end() {
        int status = 0;
        try {
            status = process.waitFor(1, TimeUnit.SECONDS) ? process.exitValue() : 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        close();
        // 128 plus a signal's number: HUP, INT, KILL or TERM.
        return requireNonNullElse(verdict, Set.of(129, 130, 137, 143).contains(status) ? End.KILLED : End.CRASHED);
    }

    @Override
    public void close() {
        // Bubblewrap forks at once. If it is killed in that moment, its child is not seen here, and waits for ever.
        for (int wait = 0; sandboxed && wait < 100 && processes().count() == 1; wait++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
        kill();
        process.destroyForcibly();
        if (!sandboxed) {
            process.onExit().join();
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private void kill() {
        processes().toList().forEach(ProcessHandle::destroyForcibly);
    }

    private Stream<ProcessHandle> processes() {
        return process.isAlive() ? Stream.concat(process.descendants(), Stream.of(process.toHandle())) : Stream.empty();
    }
}

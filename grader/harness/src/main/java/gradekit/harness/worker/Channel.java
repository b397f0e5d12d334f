package gradekit.harness.worker;

import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Supervisor;
import gradekit.harness.run.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Sends the worker's messages to the grader. If the grader has gone, the worker ends. */
final class Channel implements Supervisor {

    private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Wire wire;
    private String check = "";
    private long lastSent;

    // Set aside, so that there is room to report a full heap.
    private final List<byte[]> reserve = new ArrayList<>(List.of(new byte[8 << 20]));

    Channel(Wire wire) {
        this.wire = wire;
    }

    void send(Message message) {
        try {
            wire.send(message);
        } catch (IOException graderGone) {
            end();
        }
    }

    void queue(Message message) {
        try {
            wire.queue(message);
        } catch (IOException graderGone) {
            end();
        }
    }

    void running(String checkId) {
        check = checkId;
        lastSent = System.nanoTime();
        send(new Message.Running(checkId));
    }

    @Override
    public void progress() {
        if (System.nanoTime() - lastSent > PROGRESS_NANOS) {
            running(check);
        }
    }

    @Override
    public void stuck(FatalCall kill) {
        send(new Message.Stuck(kill));
        end();
    }

    @Override
    public void broken(String reason) {
        send(new Message.Broken(reason));
        end();
    }

    @Override
    public void releaseReserve() {
        reserve.clear();
    }

    /** Ends this JVM at once, with anything that a widened allow-list let it start. */
    static void end() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            // If the grader was killed, nobody else is left to tidy up.
            String scratch = System.getProperty(WorkFolder.PROPERTY);
            if (scratch != null) {
                WorkFolder.empty(Path.of(scratch));
                Files.delete(Path.of(scratch));
            }
        } catch (IOException leftToTheGrader) {
            return;
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}

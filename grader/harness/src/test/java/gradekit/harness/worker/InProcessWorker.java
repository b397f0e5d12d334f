package gradekit.harness.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A worker inside the test's own JVM. Give it no program that has to be killed. */
public final class InProcessWorker {
    private final ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    private final Suite suite;
    private final JobRunner runner;

    public InProcessWorker(List<Class<?>> suiteClasses) {
        try {
            suite = new Suite(suiteClasses);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        runner = new JobRunner(suite, new Channel(new Wire(InputStream.nullInputStream(), pipe)));
    }

    public Message.Ready ready() {
        return new Message.Ready(suite.checks(), suite.maySkip());
    }

    /** Returns the messages that a real worker would send. */
    public List<Message> run(Job job) {
        try {
            pipe.reset();
            runner.run(job);
            Wire wire = new Wire(new ByteArrayInputStream(pipe.toByteArray()), OutputStream.nullOutputStream());
            List<Message> messages = new ArrayList<>();
            for (Optional<Message> next = wire.receive(Message.class);
                    next.isPresent();
                    next = wire.receive(Message.class)) {
                messages.add(next.get());
            }
            return messages;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

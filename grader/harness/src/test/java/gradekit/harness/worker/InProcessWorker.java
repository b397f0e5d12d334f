package gradekit.harness.worker;

import gradekit.harness.compile.Libraries;
import gradekit.harness.plain.TestClasses;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A worker inside the test's own JVM. Give it no program that has to be killed. */
public final class InProcessWorker {
    private final ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    private final Channel channel = new Channel(new Wire(InputStream.nullInputStream(), pipe));

    private final Suite suite;
    private final JobRunner runner;

    public InProcessWorker(List<Class<?>> suiteClasses) {
        try {
            TestClasses none = new TestClasses(Map.of(), Set.of(), Suite.class.getClassLoader());
            suite = new Suite(suiteClasses, none, new JUnitPlatform(new byte[0]), Libraries.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        runner = new JobRunner(suite, channel);
    }

    public InProcessWorker(SuiteFiles files) throws IOException {
        suite = Suite.of(files);
        runner = new JobRunner(suite, channel);
    }

    public Message.Ready ready() {
        return suite.ready();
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

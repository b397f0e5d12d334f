package gradekit.harness.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;
import uk.org.webcompere.systemstubs.stream.SystemErr;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;
import uk.org.webcompere.systemstubs.stream.input.AltInputStream;
import uk.org.webcompere.systemstubs.stream.output.Output;

/** Points {@code System.in}, {@code out} and {@code err} at a session's {@link Terminal}, through System Stubs. */
final class StandardStreams {
    private final Supplier<Terminal> terminal;
    private final AltInputStream keyboard = new Keyboard();
    private final SystemIn in = new SystemIn(keyboard);
    private final SystemOut out = new SystemOut(Output.fromStream(new Screen(false)));
    private final SystemErr err = new SystemErr(Output.fromStream(new Screen(true)));
    private @Nullable Streams forOneCall;
    private boolean stubbed;
    private boolean spoiled;

    StandardStreams(Supplier<Terminal> terminal) {
        this.terminal = terminal;
    }

    InputStream keyboard() {
        return keyboard;
    }

    /** Stubs the streams. They stay so from call to call, unless the student's code left one unusable. */
    void stub() {
        if (spoiled) {
            restore();
        }
        if (!stubbed) {
            Failable.run(() -> {
                in.setup();
                out.setup();
                err.setup();
            });
            stubbed = true;
        }
    }

    /** Stubs the streams for one call of a plain test, which sets them itself, and returns the test's own. */
    Streams borrow() {
        if (forOneCall == null || spoiled) {
            spoiled = false;
            forOneCall = new Streams(
                    keyboard,
                    new PrintStream(new Screen(false), true, UTF_8),
                    new PrintStream(new Screen(true), true, UTF_8));
        }
        Streams tests = Streams.now();
        forOneCall.install();
        return tests;
    }

    void restore() {
        forOneCall = null;
        if (stubbed) {
            Failable.run(() -> {
                err.teardown();
                out.teardown();
                in.teardown();
            });
            stubbed = false;
        }
        spoiled = false;
    }

    /** A print that was cut short leaves text in the stream's buffers, which the next call must not inherit. */
    void discardBuffers() {
        spoiled = true;
    }

    private final class Keyboard extends AltInputStream {

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
        }

        @Override
        public int read(byte[] buffer, int start, int room) throws IOException {
            return terminal.get().read(buffer, start, room);
        }

        @Override
        public int available() {
            return terminal.get().available();
        }

        @Override
        public void close() {
            terminal.get().closeKeyboard();
        }
    }

    private final class Screen extends OutputStream {
        private final boolean error;

        Screen(boolean error) {
            this.error = error;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            terminal.get().show(bytes, start, length, error);
        }

        @Override
        public void close() {
            discardBuffers();
        }
    }
}

package gradekit.harness.runtime;

import java.io.IOException;
import java.io.OutputStream;
import uk.org.webcompere.systemstubs.stream.SystemErr;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;
import uk.org.webcompere.systemstubs.stream.input.AltInputStream;

/** Points {@code System.in}, {@code out} and {@code err} at the current {@link Terminal}, through System Stubs. */
public final class StandardStreams {

    static final AltInputStream KEYBOARD = new Keyboard();

    private static final SystemIn IN = new SystemIn(KEYBOARD);
    private static final SystemOut OUT =
            new SystemOut(uk.org.webcompere.systemstubs.stream.output.Output.fromStream(new Screen()));
    private static final SystemErr ERR =
            new SystemErr(uk.org.webcompere.systemstubs.stream.output.Output.fromStream(new Screen()));

    private static boolean stubbed;
    private static boolean spoiled;

    private StandardStreams() {}

    /** Stubs the streams. They stay so from call to call, unless the student's code left one unusable. */
    public static void stub() {
        if (spoiled) {
            restore();
        }
        if (!stubbed) {
            try {
                IN.setup();
                OUT.setup();
                ERR.setup();
            } catch (Exception e) {
                throw new IllegalStateException("the standard streams could not be stubbed", e);
            }
            stubbed = true;
        }
    }

    public static void restore() {
        if (stubbed) {
            try {
                ERR.teardown();
                OUT.teardown();
                IN.teardown();
            } catch (Exception e) {
                throw new IllegalStateException("the standard streams could not be restored", e);
            }
            stubbed = false;
        }
        spoiled = false;
    }

    /** A print that was cut short leaves text in the stream's buffers, which the next call must not inherit. */
    public static void discardBuffers() {
        spoiled = true;
    }

    private static final class Keyboard extends AltInputStream {

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
        }

        @Override
        public int read(byte[] buffer, int start, int room) throws IOException {
            return Terminal.current().read(buffer, start, room);
        }

        @Override
        public int available() {
            return Terminal.current().available();
        }

        @Override
        public void close() {
            Terminal.current().closeKeyboard();
        }
    }

    private static final class Screen extends OutputStream {

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            Terminal.current().show(bytes, start, length);
        }

        @Override
        public void close() {
            discardBuffers();
        }
    }
}

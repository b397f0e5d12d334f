package gradekit.harness.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.harness.guard.GuardedClasses;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The keyboard and screen of one call. It hands over one line per read, and records what was shown in between. */
public final class Terminal {

    private static final int MOST_BYTES_KEPT = 256 * 1024;
    private static final int BYTES_OF_A_SCREENFUL = 4 * 1024;
    private static final int STEPS_PER_WRITE = 50;
    private static final int MOST_WRITES_TRACED = 100;
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final ByteBuffer NO_LINE = ByteBuffer.allocate(0);

    private final StepMeter meter;
    private final List<String> script;
    private final List<String> shown = new ArrayList<>();
    private final List<Write> writes = new ArrayList<>();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream(0);
    private final Set<Pitfall> pitfalls = EnumSet.noneOf(Pitfall.class);
    private ByteBuffer line = NO_LINE;
    private @Nullable Streams testStreams;
    private boolean testTypes;
    private boolean ranOutOfInput;
    private boolean showedError;
    private long bytesShown;
    private boolean closed;
    private boolean redirected;

    /** A piece of output, with the innermost of the student's calls that printed it. */
    public record Write(String text, List<StackTraceElement> frames) {}

    Terminal(StepMeter meter, List<String> script) {
        this.meter = meter;
        this.script = script;
    }

    /** Makes a terminal that passes all output on to a plain test's streams, and reads from them if the test types. */
    Terminal(StepMeter meter, Streams testStreams, boolean testTypes) {
        this(meter, new ArrayList<>());
        this.testStreams = testStreams;
        this.testTypes = testTypes;
    }

    /** Returns the first pieces that were printed for a plain test. */
    public List<Write> writes() {
        return writes;
    }

    /** Returns the lines that were read. */
    public List<String> typed() {
        return script.subList(0, linesRead());
    }

    /** Whether the program wanted more than a plain test had typed. */
    public boolean ranOutOfInput() {
        return ranOutOfInput;
    }

    public boolean showedError() {
        return showedError;
    }

    public int linesRead() {
        return shown.size();
    }

    /** Returns what was shown before each line that was read, and then what was shown after the last. */
    public List<String> screens() {
        List<String> all = new ArrayList<>(shown);
        all.add(screen.toString(UTF_8));
        return all;
    }

    /** Whether the program has printed far too much in all, or more than a screenful since its last read. */
    boolean keptPrinting() {
        return flooded() || screen.size() > BYTES_OF_A_SCREENFUL;
    }

    private boolean flooded() {
        return bytesShown > MOST_BYTES_KEPT;
    }

    /** Returns the pitfalls that the program has run into since it last read a line. */
    public Set<Pitfall> pitfalls() {
        return pitfalls;
    }

    void show(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        show(bytes, 0, bytes.length, false);
    }

    // The meter throws once the call is stopped. Charging comes first, so that nothing is shown after that.
    void show(byte[] bytes, int start, int length, boolean error) {
        meter.charge(STEPS_PER_WRITE + length);
        if (testStreams != null) {
            (error ? testStreams.err() : testStreams.out()).write(bytes, start, length);
            if (!error && writes.size() < MOST_WRITES_TRACED && !flooded()) {
                writes.add(new Write(new String(bytes, start, length, UTF_8), STACK.walk(Terminal::studentsFrames)));
            }
        }
        if (!flooded() && !(error && redirected)) {
            screen.write(bytes, start, Math.min(length, MOST_BYTES_KEPT));
        }
        bytesShown += length;
        showedError |= error;
    }

    // Several frames are kept, because the innermost may be a library's.
    private static List<StackTraceElement> studentsFrames(Stream<StackWalker.StackFrame> frames) {
        return frames.limit(24)
                .filter(frame -> GuardedClasses.isStudents(frame.getDeclaringClass()))
                .limit(3)
                .map(StackWalker.StackFrame::toStackTraceElement)
                .toList();
    }

    String readLine() {
        meter.step();
        if (!hasLine()) {
            throw meter.stop(Stop.Reason.END_OF_INPUT, "");
        }
        shown.add(screen.toString(UTF_8));
        screen.reset();
        pitfalls.clear();
        return script.get(linesRead() - 1);
    }

    int read(byte[] buffer, int start, int room) throws IOException {
        if (closed) {
            pitfalls.add(Pitfall.READ_AFTER_CLOSE);
            throw new IOException("Stream closed");
        }
        if (room > 0 && !line.hasRemaining()) {
            if ((testTypes || redirected) && !hasLine()) {
                return -1;
            }
            line = ByteBuffer.wrap((readLine() + "\n").getBytes(UTF_8));
        }
        int count = Math.min(room, line.remaining());
        line.get(buffer, start, count);
        return count;
    }

    // The test's input is taken one line at a time, which leaves the rest for a second Scanner.
    private boolean hasLine() {
        if (testTypes && linesRead() == script.size()) {
            ByteArrayOutputStream next = new ByteArrayOutputStream();
            try {
                InputStream in = requireNonNull(testStreams).in();
                int last;
                while ((last = in.read()) >= 0 && last != '\n') {
                    next.write(last);
                }
                ranOutOfInput = last < 0 && next.size() == 0;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (!ranOutOfInput) {
                script.add(StringUtils.chomp(next.toString(UTF_8)));
            }
        }
        return linesRead() < script.size();
    }

    int available() {
        return line.remaining();
    }

    /** If the terminal is redirected, its input ends after the last line, and System.err stays off the screen. */
    Terminal redirected(boolean toFiles) {
        redirected = toFiles;
        return this;
    }

    void closeKeyboard() {
        closed = true;
    }
}

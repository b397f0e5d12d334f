import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import uk.org.webcompere.systemstubs.stream.input.AltInputStream;

/** Pretended typing for the practice tests. Like a real keyboard, it hands over one line at a time. */
class Keyboard extends AltInputStream {

    // There is only one, because a static Scanner holds on to the first keyboard that it meets.
    static final Keyboard INSTANCE = new Keyboard();

    private final Queue<Byte> waiting = new ArrayDeque<>();

    /** Sets the lines that the program will read. */
    void type(String... lines) {
        waiting.clear();
        for (byte b : (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8)) {
            waiting.add(b);
        }
    }

    boolean isUsedUp() {
        return waiting.isEmpty();
    }

    @Override
    public int read() {
        if (waiting.isEmpty()) {
            throw new AssertionError("the program asks for more input than the test has typed");
        }
        return waiting.remove() & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int start, int room) {
        int count = 0;
        while (count < room) {
            int b = read();
            buffer[start + count] = (byte) b;
            count++;
            if (b == '\n') {
                break;
            }
        }
        return count;
    }
}

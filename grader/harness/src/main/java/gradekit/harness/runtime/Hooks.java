package gradekit.harness.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls. Besides {@link StandIn}, it is the only class of the grader's that such code can see. */
@SuppressWarnings("DoNotCallSuggester") // Throwing is how a hook stops the student's code.
public final class Hooks {

    /** Set, without a call, by every handler that catches a stack overflow or an exhausted heap. */
    public static boolean caughtVmError;

    private static final Map<String, String> PROPERTIES =
            Map.of("os.name", "Linux", "line.separator", "\n", "file.separator", "/", "file.encoding", "UTF-8");

    private static Interceptor interceptor = (name, receiver, arguments) -> null;
    private static Map<Long, boolean[]> probes = new HashMap<>();

    /** Receives the calls of the student's watched methods. */
    public interface Interceptor {
        @Nullable
        Object intercept(String name, @Nullable Object receiver, Object[] arguments) throws Throwable;
    }

    private Hooks() {}

    public static void use(Interceptor next) {
        interceptor = next;
    }

    public static void recordCoverageIn(Map<Long, boolean[]> next) {
        probes = next;
    }

    public static boolean[] probes(long classId, int count) {
        return probes.computeIfAbsent(classId, id -> new boolean[count]);
    }

    public static @Nullable Object intercept(String name, @Nullable Object receiver, Object[] arguments)
            throws Throwable {
        Meter.step();
        return interceptor.intercept(name, receiver, arguments);
    }

    public static void step() {
        Meter.step();
    }

    public static void forbidden(String member) {
        throw Meter.stop(Stop.Reason.FORBIDDEN, member);
    }

    public static void exit(int status) {
        throw Meter.stop(Stop.Reason.EXIT, "System.exit(" + status + ")");
    }

    public static void exit(Runtime runtime, int status) {
        throw Meter.stop(Stop.Reason.EXIT, "Runtime.exit(" + status + ")");
    }

    public static void halt(Runtime runtime, int status) {
        throw Meter.stop(Stop.Reason.EXIT, "Runtime.halt(" + status + ")");
    }

    // Pauses are skipped.
    public static void sleep(long millis) {}

    public static void sleep(long millis, int nanos) {}

    public static void sleep(TimeUnit unit, long time) {}

    // Every student sees the same machine, and learns nothing of the real one.
    public static @Nullable String getProperty(String key) {
        return PROPERTIES.get(key);
    }

    public static String getProperty(String key, String otherwise) {
        return PROPERTIES.getOrDefault(key, otherwise);
    }

    public static @Nullable String getenv(String name) {
        return null;
    }

    public static String nextLine(Scanner scanner) {
        int before = Terminal.current().linesRead();
        String line = scanner.nextLine();
        if (line.isEmpty() && before > 0 && Terminal.current().linesRead() == before) {
            Terminal.current().noteLeftoverLineEnd();
        }
        return line;
    }
}

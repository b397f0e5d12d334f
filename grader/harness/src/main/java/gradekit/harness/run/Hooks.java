package gradekit.harness.run;

import gradekit.harness.guard.Site;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls. Besides {@link StandIn}, it is the only class of the grader's that such code can see. */
@SuppressWarnings("DoNotCallSuggester") // Throwing is how a hook stops the student's code.
public final class Hooks {

    /** Set by every handler that catches a stack overflow or a full heap. It is a fact about the whole JVM. */
    public static boolean caughtVmError;

    private static final Map<String, String> PROPERTIES =
            Map.of("os.name", "Linux", "line.separator", "\n", "file.separator", "/", "file.encoding", "UTF-8");

    /** Receives the calls of the student's watched methods. */
    public interface Interceptor {
        @Nullable
        Object intercept(String name, @Nullable Object receiver, Object[] arguments) throws Throwable;
    }

    private Hooks() {}

    public static boolean[] probes(long classId, int count) {
        return Session.current().classes().probes(classId, count);
    }

    public static @Nullable Object intercept(String name, @Nullable Object receiver, Object[] arguments)
            throws Throwable {
        step();
        Interceptor interceptor = Session.current().calls().interceptor;
        return interceptor == null ? null : interceptor.intercept(name, receiver, arguments);
    }

    public static void step() {
        Session.current().calls().meter.step();
    }

    public static @Nullable Object useFile(String site, Object[] arguments) throws Throwable {
        return Session.current().folder().use(Site.parse(site), arguments);
    }

    public static void forbidden(String member) {
        throw stop(Stop.Reason.FORBIDDEN, member);
    }

    public static void exit(int status) {
        throw stop(Stop.Reason.EXIT, "System.exit(" + status + ")");
    }

    public static void exit(Runtime runtime, int status) {
        throw stop(Stop.Reason.EXIT, "Runtime.exit(" + status + ")");
    }

    public static void halt(Runtime runtime, int status) {
        throw stop(Stop.Reason.EXIT, "Runtime.halt(" + status + ")");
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

    // IO keeps one reader for the life of the JVM, so a line could pass from one student to the next.
    public static String readln() {
        return Session.current().terminal().readLine();
    }

    public static String readln(String prompt) {
        Session.current().terminal().show(String.valueOf(prompt));
        return readln();
    }

    public static String nextLine(Scanner scanner) {
        Terminal terminal = Session.current().terminal();
        int before = terminal.linesRead();
        String line = scanner.nextLine();
        if (line.isEmpty() && before > 0 && terminal.linesRead() == before) {
            terminal.noteLeftoverLineEnd();
        }
        return line;
    }

    static Stop stop(Stop.Reason reason, String detail) {
        return Session.current().calls().meter.stop(reason, detail);
    }
}

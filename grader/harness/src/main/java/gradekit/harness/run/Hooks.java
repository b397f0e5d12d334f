package gradekit.harness.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import gradekit.harness.guard.MemberUse;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.Spliterator;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls. Besides {@link Imitation}, it is the only class of the grader's that such code can see. */
@SuppressWarnings("DoNotCallSuggester") // Throwing is how a hook stops the student's code.
public final class Hooks {

    /** Set by every handler that catches a stack overflow or a full heap. It is a fact about the whole JVM. */
    public static boolean caughtVmError;

    /** Receives the calls of the student's watched methods. */
    public interface Interceptor {
        @Nullable
        Object intercept(String name, @Nullable Object receiver, Object[] arguments) throws Throwable;
    }

    private Hooks() {}

    public static boolean[] probes(long classId) {
        return Session.current().classes().probes(classId);
    }

    public static @Nullable Object intercept(String name, @Nullable Object receiver, Object[] arguments)
            throws Throwable {
        step();
        Interceptor interceptor = Session.current().calls().interceptor;
        return interceptor == null ? null : interceptor.intercept(name, receiver, arguments);
    }

    public static void reached(int line) {
        Session.current().reached(line);
    }

    public static void step() {
        Session.current().calls().meter.step();
    }

    public static @Nullable Object useFile(String site, Object[] arguments) throws Throwable {
        return Session.current().folder().use(MemberUse.parse(site), arguments);
    }

    public static @Nullable Object imitate(String site, Object[] arguments) {
        return Imitation.use(MemberUse.parse(site), arguments);
    }

    public static void forbidden(String member) {
        Session.current().refuse(member);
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

    // A pause only moves the program's own clock.
    public static void sleep(long millis) {
        sleep(TimeUnit.MILLISECONDS, millis);
    }

    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    public static void sleep(TimeUnit unit, long time) {
        clockAndRandom().sleep(unit.toNanos(time));
    }

    public static long nanoTime() {
        return clockAndRandom().now();
    }

    public static long currentTimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(nanoTime());
    }

    public static long seed() {
        return clockAndRandom().random().nextLong();
    }

    public static Random current() {
        return new Random(seed());
    }

    public static RandomGenerator getDefault() {
        return current();
    }

    public static RandomGenerator of(String algorithm) {
        return current();
    }

    public static double random() {
        return clockAndRandom().random().nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, clockAndRandom().random());
    }

    public static Stream<?> stream(Spliterator<?> source, boolean parallel) {
        return StreamSupport.stream(source, false);
    }

    public static UUID randomUUID() {
        return UUID.nameUUIDFromBytes(Long.toString(seed()).getBytes(UTF_8));
    }

    /** Gives what {@code Set.of} has made a fixed order. Its own differs from one JVM to the next. */
    public static Set<?> inOrder(Set<?> set) {
        return Collections.unmodifiableSet(new HashSet<>(sorted(set)));
    }

    public static Map<?, ?> inOrder(Map<?, ?> map) {
        Map<Object, @Nullable Object> copy = new HashMap<>();
        sorted(map.keySet()).forEach(key -> copy.put(key, map.get(key)));
        return Collections.unmodifiableMap(copy);
    }

    // The stream that the program sets is replaced again before the next call.
    public static void setOut(PrintStream stream) {
        Session.current().calls().streams.discardBuffers();
        System.setOut(stream);
    }

    public static void setErr(PrintStream stream) {
        Session.current().calls().streams.discardBuffers();
        System.setErr(stream);
    }

    public static void setDefault(Locale locale) {
        clockAndRandom().changeLocale(locale);
    }

    public static void setDefault(Locale.Category category, Locale locale) {
        setDefault(locale);
    }

    public static Logger getLogger(String name) {
        return JdkFakes.logger();
    }

    public static Logger getGlobal() {
        return JdkFakes.logger();
    }

    public static Logger getAnonymousLogger() {
        return JdkFakes.logger();
    }

    public static void setUseParentHandlers(Logger logger, boolean use) {}

    // Every student sees the same machine, and learns nothing of the real one.
    public static @Nullable String getProperty(String key) {
        return switch (key) {
            case "os.name" -> "Linux";
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "file.encoding" -> "UTF-8";
            case "user.name" -> "student";
            case "user.dir", "user.home", "java.io.tmpdir" -> ".";
            default -> null;
        };
    }

    public static @Nullable String getProperty(String key, @Nullable String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static @Nullable String getenv(String name) {
        return null;
    }

    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String path) {
        return JdkFakes.resource(path);
    }

    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        String folder =
                type.getPackageName().isEmpty() ? "" : type.getPackageName().replace('.', '/') + "/";
        return JdkFakes.resource(name.startsWith("/") ? name.substring(1) : folder + name);
    }

    // The real java.lang.IO keeps one reader for the life of the JVM, which could pass a line on to the next student.
    public static String readln() {
        return Session.current().terminal().readLine();
    }

    public static String readln(String prompt) {
        Session.current().terminal().show(String.valueOf(prompt));
        return readln();
    }

    @SuppressWarnings("ReferenceEquality") // It looks for just this mistake.
    public static void compares(@Nullable Object one, @Nullable Object other) {
        if (one != other && one instanceof String text && text.equals(other)) {
            Session.current().terminal().pitfalls().add(Pitfall.STRINGS_COMPARED_BY_IDENTITY);
        }
    }

    public static String nextLine(Scanner scanner) {
        Terminal terminal = Session.current().terminal();
        int before = terminal.linesRead();
        String line = scanner.nextLine();
        if (line.isEmpty() && before > 0 && terminal.linesRead() == before) {
            terminal.pitfalls().add(Pitfall.LEFTOVER_LINE_END);
        }
        return line;
    }

    private static List<?> sorted(Set<?> set) {
        return set.stream().sorted(comparingInt(Object::hashCode)).toList();
    }

    private static FakeClockAndRandom clockAndRandom() {
        return Session.current().calls().clockAndRandom;
    }

    static Stop stop(Stop.Reason reason, String detail) {
        return Session.current().calls().meter.stop(reason, detail);
    }
}

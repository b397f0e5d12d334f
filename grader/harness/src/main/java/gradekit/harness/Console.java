package gradekit.harness;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Build;
import gradekit.harness.guard.CallInterceptor;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.Hooks;
import gradekit.harness.run.Session;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Runs the student's {@code main} at a stubbed console. */
public final class Console {

    static final Signature MAIN = Signature.of(void.class, "main", String[].class);
    private static final int MOST_CALLS_KEPT = 50_000;

    private final LoadedProgram program;
    private final Map<Signature, Understudy> watched = new LinkedHashMap<>();
    private boolean forgivingConstructors;
    private boolean redirected;
    private Runnable beforeEachRun = () -> {};

    Console(LoadedProgram program) {
        this.program = program;
    }

    /** Records the program's calls of this method. */
    public Console watching(Signature signature) {
        return replacing(signature, (call, receiver, original) -> original.run());
    }

    /**
     * Records the program's calls of this method, and runs the replacement in its place. That can only raise a score: a
     * check that fails is also run without it.
     */
    public Console replacing(Signature signature, Understudy understudy) {
        program.bind(signature);
        watched.put(signature, understudy);
        return this;
    }

    /** Makes a constructor of the student's class return where it would throw, so that main is not charged for it. */
    public Console forgivingConstructors() {
        forgivingConstructors = true;
        return this;
    }

    /** Runs as {@code java Main < in > out} does: the input ends after its last line, and System.err is not shown. */
    public Console redirected() {
        redirected = true;
        return this;
    }

    /** Does something before each run, such as clearing what a replacement remembers. */
    public Console beforeEachRun(Runnable action) {
        beforeEachRun = action;
        return this;
    }

    /** Returns a play in which nothing has been typed yet. Each different list of lines is run once. */
    public Play start() {
        Map<List<Object>, Dialogue> played = new HashMap<>();
        return new Play(
                lines -> logStandIns(played.computeIfAbsent(List.of(lines, standInsAllowed()), unused -> type(lines))),
                List.of());
    }

    /** Types one line for each read, until the program ends or wants a line more. */
    public Dialogue type(List<String> lines) {
        Session session = program.session();
        Build build = session.classes().build();
        program.want(MAIN.lookup());
        ClassLoader loader = program.type().getClassLoader();
        Dialogue dialogue = run(build.className(), lines);
        Verdict verdict = dialogue.failure().map(CheckFailure::verdict).orElse(Verdict.PASSED);
        if (verdict != Verdict.NOT_WRITTEN || dialogue.linesRead() > 0) {
            return dialogue;
        }
        // The starter's stub may have been left in place, with the real main in a driver class.
        List<String> drivers = session.classes().names().stream()
                .filter(name ->
                        !name.equals(build.className()) && mainOf(name, loader).isPresent())
                .toList();
        if (drivers.size() > 1) {
            throw CheckFailure.cannotJudge(
                    "main", "is in several classes (" + String.join(", ", drivers) + ")", "only one can count");
        }
        if (drivers.size() == 1) {
            String wanted = session.exercise().className();
            session.notes()
                    .add("The main in " + drivers.get(0) + " was graded. The handout puts it in " + wanted + ".");
            return run(drivers.get(0), lines);
        }
        Failure broken = build.brokenDriver();
        if (broken != null) {
            throw new CheckFailure(Verdict.DOES_NOT_COMPILE, broken);
        }
        return dialogue;
    }

    private boolean standInsAllowed() {
        return program.session().standIns().allowed();
    }

    private Dialogue logStandIns(Dialogue dialogue) {
        if (dialogue.usedStandIns()) {
            program.session().standIns().noteUse();
        }
        return dialogue;
    }

    private Dialogue run(String mainClass, List<String> lines) {
        Session session = program.session();
        List<Method> methods = watched.keySet().stream().map(program::bind).toList();
        ClassLoader loader = session.classes().load(methods, forgivingConstructors && standInsAllowed());
        Optional<MainMethod> main = mainOf(mainClass, loader);
        if (main.isEmpty()) {
            CheckFailure missing =
                    MainMethod.missingFrom(program.type(), session.classes().javaLevel());
            return new Dialogue(lines, CallRunner.Result.notRun(missing), Map.of(), Set.of());
        }
        beforeEachRun.run();
        Recorder recorder = new Recorder(loader);
        CallRunner.Result result = session.calls().callMain(lines, redirected, recorder, main.get()::start);
        return logStandIns(new Dialogue(lines, result, recorder.calls, recorder.replaced));
    }

    private Optional<MainMethod> mainOf(String className, ClassLoader loader) {
        Class<?> type = LoadedProgram.load(className, loader);
        return MainMethod.findIn(type, program.session().classes().javaLevel());
    }

    /** A method of the handout's, and the student's own code for it. */
    private record WatchedMethod(Signature signature, Method body) {}

    /** Records the watched calls of one run, and has the replacements answer them. */
    private final class Recorder implements Hooks.Interceptor {

        private final Map<Integer, List<Call>> calls = new HashMap<>();
        private final Map<String, WatchedMethod> methods = new HashMap<>();
        private final Set<String> replaced = new TreeSet<>();
        private @Nullable Call running;
        private int kept;

        Recorder(ClassLoader loader) {
            for (Signature signature : watched.keySet()) {
                Method method = program.bind(signature);
                try {
                    Method body = LoadedProgram.load(method.getDeclaringClass().getName(), loader)
                            .getDeclaredMethod(method.getName() + CallInterceptor.BODY, method.getParameterTypes());
                    body.setAccessible(true);
                    methods.put(Build.keyOf(method), new WatchedMethod(signature, body));
                } catch (NoSuchMethodException e) {
                    throw CheckFailure.cannotJudge(signature.name(), "has no body of its own", "");
                }
            }
        }

        @Override
        public @Nullable Object intercept(String key, @Nullable Object receiver, Object[] arguments) throws Throwable {
            if (key.equals(CallInterceptor.FORGIVEN)) {
                replaced.add("constructor");
                return null;
            }
            WatchedMethod method = methods.get(key);
            Call outer = running;
            Call call = new Call(method == null ? Call.CONSTRUCTOR : method.signature.name(), arguments, outer);
            if (kept++ < MOST_CALLS_KEPT) {
                calls.computeIfAbsent(program.session().terminal().linesRead(), line -> new ArrayList<>())
                        .add(call);
            }
            if (method == null) {
                return null;
            }
            running = call;
            try {
                Object result = answer(method.signature, call, receiver, () -> method.body.invoke(receiver, arguments));
                call.returned(result instanceof Boolean || result instanceof Integer ? result : null);
                return result != null ? result : defaultResult(method.body.getReturnType());
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            } finally {
                running = outer;
            }
        }

        // A replacement that returns the student's own answer has changed nothing, so it does not count as a stand-in.
        @SuppressWarnings("ReferenceEquality") // equals could be the student's.
        private @Nullable Object answer(
                Signature signature, Call call, @Nullable Object receiver, Understudy.Original original)
                throws Throwable {
            if (!standInsAllowed()) {
                return original.run();
            }
            List<@Nullable Object> own = new ArrayList<>();
            Object result = requireNonNull(watched.get(signature)).answer(call, receiver, () -> {
                own.add(original.run());
                return own.get(own.size() - 1);
            });
            if (own.size() != 1 || own.get(0) != result) {
                replaced.add(signature.name());
            }
            return result;
        }

        // This is returned when the replacement gives null, and the student's method needs a result.
        private static @Nullable Object defaultResult(Class<?> type) {
            if (type == boolean.class) {
                return true;
            }
            return type.isPrimitive() && type != void.class ? Array.get(Array.newInstance(type, 1), 0) : null;
        }
    }
}

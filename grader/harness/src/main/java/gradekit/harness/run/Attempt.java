package gradekit.harness.run;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Build;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.protocol.Exercise;
import gradekit.harness.protocol.Kill;
import gradekit.harness.runtime.Hooks;
import gradekit.harness.runtime.Meter;
import gradekit.harness.runtime.StandardStreams;
import gradekit.harness.runtime.Stop;
import gradekit.harness.runtime.Terminal;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One student's go at one exercise: the classes, and what the checks have learned of them so far. */
public final class Attempt {

    private static final double SUITE_SECONDS = 3;

    private static @Nullable Attempt current;

    private final Exercise exercise;
    private final Build build;
    private final GuardedClasses classes;
    private final Watch watch;
    private final Supervisor supervisor;
    private final List<Kill> kills;
    private final Consumer<List<StackTraceElement>> suiteHung;

    private final Map<String, Budget> budgets = new HashMap<>();
    private final Map<Object, Object> memory = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Supplier<Kill> lastCall = () -> {
        throw new IllegalStateException("the heap is full, and no student's code has run");
    };
    private boolean tainted;
    private boolean doubtful;

    /** Work that runs the student's code. */
    public interface Body {
        @Nullable
        Object run() throws Throwable;
    }

    /** What a call returned; or else what stopped it, and the failure that this amounts to. */
    public record Result(
            @Nullable Object value,
            Stop.@Nullable Reason stop,
            @Nullable CheckFailure failure,
            Terminal terminal) {}

    public Attempt(
            Exercise exercise,
            Build build,
            GuardedClasses classes,
            Watch watch,
            Supervisor supervisor,
            List<Kill> kills) {
        this.exercise = exercise;
        this.build = build;
        this.classes = classes;
        this.watch = watch;
        this.supervisor = supervisor;
        this.kills = kills;
        this.suiteHung = frames -> supervisor.broken(
                "the suite hung at " + frames.stream().limit(5).toList());
        notes.addAll(build.notes());
        classes.refusals().entrySet().stream()
                .limit(3)
                .forEach(refusal -> notes.add(refusal.getKey().file() + ", line "
                        + refusal.getKey().number() + ", uses " + refusal.getValue() + ", which is not allowed here."));
    }

    public static Optional<Attempt> current() {
        return Optional.ofNullable(current);
    }

    public static void makeCurrent(@Nullable Attempt attempt) {
        current = attempt;
    }

    /**
     * Runs the student's code within the limits.
     *
     * @param method whose budget it comes out of
     * @param call how to name the call in a failure
     * @param script the lines that it may read
     */
    public Result call(String method, Supplier<String> call, List<String> script, Body body) {
        Budget budget = budgets.computeIfAbsent(
                method,
                name -> new Budget(
                        exercise.limits(),
                        kills.stream()
                                .filter(kill -> kill.method().equals(name))
                                .toList()));
        long ordinal = budget.admit();
        Function<CheckFailure, Kill> kill = failure -> new Kill(method, ordinal, failure.verdict(), failure.failure());
        lastCall = () -> kill.apply(CheckFailure.cannotJudge(call.get(), "left too little memory for the checks", ""));
        supervisor.progress();
        StandardStreams.stub();
        Terminal terminal = Terminal.open(script);
        Watch.Lap lap = watch.start(
                budget.seconds(),
                at -> supervisor.stuck(kill.apply(new Mishaps(call.get(), classes).overran(at, budget))));
        Meter.start(budget.steps());
        Object value = null;
        CheckFailure failure = null;
        try {
            value = body.run();
        } catch (Throwable thrown) {
            failure = explain(
                    thrown instanceof InvocationTargetException e ? requireNonNull(e.getCause()) : thrown, call, kill);
        }
        Stop stop = Meter.finish();
        // Between calls the suite's own code runs. If that hangs, the fault is not the student's.
        watch.start(SUITE_SECONDS, suiteHung);
        Thread.interrupted();
        if (stop != null) {
            failure = new Mishaps(call.get(), classes).stopped(stop, budget, terminal);
            tainted |= stop.reason() == Stop.Reason.FORBIDDEN || failedInitialiser(stop);
        }
        account(budget, lap, stop, failure);
        return new Result(value, stop == null ? null : stop.reason(), failure, terminal);
    }

    private void account(Budget budget, Watch.Lap lap, @Nullable Stop stop, @Nullable CheckFailure failure) {
        if (failure == null) {
            budget.returned(lap.nanosUsed());
            return;
        }
        if (stop != null || failure.verdict() == Verdict.OVER_LIMIT) {
            StandardStreams.discardBuffers();
        }
        if (failure.verdict() == Verdict.OVER_LIMIT || failure.verdict() == Verdict.CANNOT_JUDGE) {
            budget.overran();
        }
    }

    // A stop that unwinds through a JDK class's initialiser breaks that class for good.
    private static boolean failedInitialiser(Stop stop) {
        return stop.origin().stream()
                .anyMatch(at -> at.getMethodName().equals("<clinit>") && !GuardedClasses.isStudents(at));
    }

    private CheckFailure explain(Throwable thrown, Supplier<String> call, Function<CheckFailure, Kill> kill) {
        if (thrown instanceof OutOfMemoryError) {
            Reserve.release();
        }
        tainted |= thrown instanceof VirtualMachineError;
        doubtful |= thrown instanceof LinkageError && !(thrown instanceof ExceptionInInitializerError);
        CheckFailure failure;
        try {
            failure = new Mishaps(call.get(), classes).threw(thrown);
        } catch (Throwable fromItsOwnMethods) {
            tainted |= fromItsOwnMethods instanceof VirtualMachineError;
            failure = new CheckFailure(
                    Verdict.THREW,
                    Failure.of(call.get(), "threw " + thrown.getClass().getName(), ""));
        }
        if (thrown instanceof OutOfMemoryError) {
            supervisor.stuck(kill.apply(failure));
        }
        // javac makes no class that fails to verify, so the rewrite did.
        boolean ours = thrown instanceof VerifyError
                || thrown instanceof ClassFormatError
                || thrown instanceof BootstrapMethodError;
        return ours && !thrownByStudent(thrown) ? new CheckFailure(Verdict.GRADER_FAULT, failure.failure()) : failure;
    }

    private static boolean thrownByStudent(Throwable thrown) {
        return thrown.getClass().getClassLoader() != null
                || Stream.of(thrown.getStackTrace()).limit(1).anyMatch(GuardedClasses::isStudents);
    }

    /** The suite ran out of memory, because the student's classes hold on to it. */
    public void heapIsFull() {
        Reserve.release();
        supervisor.stuck(lastCall.get());
    }

    /** Whether this JVM may have been changed in a way that could reach another student. */
    public boolean tainted() {
        return tainted || Hooks.caughtVmError;
    }

    /** Whether a class has failed to link, which an earlier overflow in this JVM may have caused. */
    public boolean doubtful() {
        return doubtful;
    }

    public Exercise exercise() {
        return exercise;
    }

    public Build build() {
        return build;
    }

    public GuardedClasses classes() {
        return classes;
    }

    public Map<Object, Object> memory() {
        return memory;
    }

    public Set<String> notes() {
        return notes;
    }
}

package gradekit.harness.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a student's code within the limits, and works out whose fault it is when a call ends badly. */
public final class CallRunner {
    private static final double SUITE_SECONDS = 3;
    private static final int STEPS_FOR_A_CALL = 500;

    final CpuTimer timer;
    final StepMeter meter = new StepMeter();
    final FakeClockAndRandom clockAndRandom = new FakeClockAndRandom(meter);
    final WorkFolder folder = new WorkFolder(meter);
    private final Terminal betweenCalls = new Terminal(meter, List.of());
    Terminal terminal = betweenCalls;
    final StandardStreams streams = new StandardStreams(() -> terminal);
    Hooks.@Nullable Interceptor interceptor;
    // System.in as it was when the plain test started, or null while no such test runs.
    @Nullable
    InputStream inputBeforeTest;

    private final Limits usualLimits;
    private final GuardedClasses classes;
    private final Supervisor supervisor;
    private final Map<String, CallBudget> budgets = new HashMap<>();
    // A student has some ten thousand calls, so these functions are made only once.
    private final Function<String, CallBudget> newBudget;
    private final Consumer<List<StackTraceElement>> whenCallIsStuck = this::callIsStuck;
    private final Consumer<List<StackTraceElement>> whenSuiteIsStuck = this::suiteIsStuck;
    private @Nullable CallBudget lastBudget;
    private Supplier<String> lastCall = () -> "";
    // Set while a test runs that has limits of its own. They hold in full, however earlier calls went.
    private @Nullable Limits testLimits;
    private Limits usage = Limits.NOTHING;
    private long stepsUsed;
    private long mostSteps = Long.MAX_VALUE;
    private long allocatedBeforeCall;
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
            @Nullable Throwable thrown,
            Terminal terminal) {
        public static Result notRun(CheckFailure reason) {
            return new Result(null, null, reason, null, new Terminal(new StepMeter(), List.of()));
        }
    }

    CallRunner(
            Exercise exercise,
            GuardedClasses classes,
            CpuTimer timer,
            Supervisor supervisor,
            List<FatalCall> fatalCalls) {
        this.usualLimits = exercise.limits();
        this.classes = classes;
        this.timer = timer;
        this.supervisor = supervisor;
        newBudget = method -> new CallBudget(exercise, method, fatalCalls);
        meter.watch(folder::isOverfull);
        resetMeter();
    }

    /** Runs {@code main} with these lines to read. Its calls of watched methods go to the interceptor. */
    public Result callMain(List<String> script, boolean redirected, Hooks.Interceptor watcher, Body body) {
        streams.discardBuffers();
        clockAndRandom.reset();
        interceptor = watcher;
        try {
            return call("main", () -> "main", new Terminal(meter, script).redirected(redirected), body);
        } finally {
            interceptor = null;
        }
    }

    /** Runs one call that has nothing to read, on the budget of this method. A failure names it as {@code call} does. */
    public Result call(String method, Supplier<String> call, Body body) {
        return call(method, call, new Terminal(meter, List.of()), body);
    }

    /** Runs one call of a plain test's, at the keyboard and screen that the test has set. */
    public Result callForTest(String method, Supplier<String> call, Body body) {
        return call(method, call, new Terminal(meter, Streams.now(), System.in != inputBeforeTest), body);
    }

    private Result call(String method, Supplier<String> call, Terminal own, Body body) {
        CallBudget budget = admit(method, call);
        Streams testStreams = inputBeforeTest == null ? null : streams.borrow();
        if (testStreams == null) {
            streams.stub();
        }
        terminal = own;
        CpuTimer.Lap lap =
                timer.start(testLimits == null ? budget.seconds() : testLimits.seconds(), meter, whenCallIsStuck);
        meter.start(Math.min(testLimits == null ? budget.steps() : testLimits.steps(), mostSteps));
        allocatedBeforeCall = classes.hasStaticState() ? Heap.allocatedSoFar() : 0;
        Object value = null;
        CheckFailure failure = null;
        Throwable thrown = null;
        try {
            value = body.run();
        } catch (Throwable caught) {
            thrown = caught instanceof InvocationTargetException e ? requireNonNull(e.getCause()) : caught;
            failure = explain(thrown, call);
        }
        if (testStreams != null) {
            testStreams.install();
        }
        Stop stop = meter.stopped() == null && folder.isOverfull()
                ? meter.stop(Stop.Reason.FOLDER_FULL, "")
                : meter.stopped();
        stepsUsed += meter.stepsUsed() + STEPS_FOR_A_CALL;
        noteUsage(Limits.ofCall(meter.stepsUsed(), lap.nanosUsed() / 1e9));
        backToTheSuite();
        if (stop != null) {
            failure = explain(stop, call, budget, own);
        }
        account(budget, lap, failure);
        return new Result(value, stop == null ? null : stop.reason(), failure, thrown, own);
    }

    private CallBudget admit(String method, Supplier<String> call) {
        if (stepsUsed > mostSteps) {
            throw new CheckFailure(
                    Verdict.OVER_LIMIT, Failure.of(call.get(), "was not run, since earlier calls took too long", ""));
        }
        CallBudget budget = budgets.computeIfAbsent(method, newBudget);
        budget.admit(call);
        lastBudget = budget;
        lastCall = call;
        supervisor.progress();
        return budget;
    }

    /**
     * A check may call an object that the student returned, as with {@code toString()}. If that is where something was
     * thrown, this returns the student's failure. Anything else comes back as it is.
     */
    public Throwable blame(Throwable thrown) {
        Stop stop = meter.stopped();
        List<StackTraceElement> frames = stop != null ? stop.origin() : List.of(thrown.getStackTrace());
        Optional<String> outermost = frames.stream()
                .filter(GuardedClasses::isStudents)
                .reduce((inner, outer) -> outer)
                .map(frame -> frame.getMethodName().equals("<clinit>")
                        ? "The set-up of your static fields"
                        : frame.getMethodName() + "()");
        // Main may end the program, but a check that reached it by reflection has then ended too.
        if (stop != null && stop.reason() == Stop.Reason.EXIT && outermost.equals(Optional.of("main()"))) {
            return CheckFailure.cannotJudge(
                    "main()", "ended with " + stop.detail(), "this check cannot go on after that");
        }
        if (stop != null) {
            return explain(stop, () -> outermost.orElse("Your code"), newBudget.apply(""), terminal);
        }
        return outermost.<Throwable>map(call -> explain(thrown, () -> call)).orElse(thrown);
    }

    /** Starts a plain test, which may have limits of its own. */
    public void startTest(Optional<Limits> own) {
        testLimits = own.orElse(null);
        usage = Limits.NOTHING;
    }

    public Limits limits() {
        return requireNonNullElse(testLimits, usualLimits);
    }

    public void noteUsage(Limits used) {
        usage = usage.atLeast(used);
    }

    /** Returns the most that the current test has used. */
    public Limits usage() {
        return usage;
    }

    /** Returns the steps of all calls so far, with a few for the work around each. */
    public long stepsUsed() {
        return stepsUsed;
    }

    /** Makes every call fail, once all calls together have used this many steps. */
    public void limitAllCallsTo(long steps) {
        mostSteps = steps;
    }

    /** Ends the worker after the suite has run out of memory, because the student's classes hold on to it. */
    public void heapIsFull() {
        supervisor.releaseReserve();
        killLastCall(CheckFailure.cannotJudge(lastCall.get(), "left too little memory for the checks", ""));
    }

    /** Whether the call in progress has been stopped, although something has caught that. */
    public boolean isStopped() {
        return meter.stopped() != null;
    }

    /** Whether this JVM may have been changed in a way that could reach another student. */
    public boolean tainted() {
        return tainted || Hooks.caughtVmError;
    }

    /** Whether a class has failed to link, which an earlier stack overflow in this JVM may have caused. */
    public boolean doubtful() {
        return doubtful;
    }

    void taint() {
        tainted = true;
    }

    void resetMeter() {
        meter.start(limits().steps());
    }

    void backToTheSuite() {
        terminal = betweenCalls;
        clockAndRandom.restoreLocale();
        timer.start(Math.max(SUITE_SECONDS, testLimits == null ? 0 : testLimits.seconds()), meter, whenSuiteIsStuck);
        resetMeter();
        Thread.interrupted();
    }

    private void callIsStuck(List<StackTraceElement> frames) {
        killLastCall(messages(lastCall).overran(frames, requireNonNull(lastBudget)));
    }

    // If the suite hangs without a step of the student's, the fault is its own. Otherwise the watchdog ends the check.
    private void suiteIsStuck(List<StackTraceElement> frames) {
        if (meter.stepsUsed() == 0) {
            supervisor.broken("the suite hung at " + frames.stream().limit(5).toList());
        }
    }

    private void killLastCall(CheckFailure failure) {
        requireNonNull(lastBudget, "the heap is full, and no student's code has run");
        supervisor.stuck(lastBudget.lastCallAsFatal(failure));
    }

    private void account(CallBudget budget, CpuTimer.Lap lap, @Nullable CheckFailure failure) {
        if (failure == null) {
            budget.returned(lap.nanosUsed());
        } else if (failure.verdict() == Verdict.OVER_LIMIT || failure.verdict() == Verdict.CANNOT_JUDGE) {
            streams.discardBuffers();
            budget.overran();
        }
    }

    private CheckFailure explain(Stop stop, Supplier<String> call, CallBudget budget, Terminal at) {
        streams.discardBuffers();
        // A stop that unwinds through a JDK class's initialiser breaks that class for good.
        for (StackTraceElement frame : stop.origin()) {
            tainted |= frame.getMethodName().equals("<clinit>") && !GuardedClasses.isStudents(frame);
        }
        tainted |= stop.reason() == Stop.Reason.FORBIDDEN;
        return messages(call).stopped(stop, budget, at);
    }

    private CheckFailure explain(Throwable thrown, Supplier<String> call) {
        long allocated = thrown instanceof OutOfMemoryError ? Heap.allocatedSoFar() - allocatedBeforeCall : 0;
        boolean stillFull = thrown instanceof OutOfMemoryError && !Heap.hasRecovered();
        if (stillFull) {
            supervisor.releaseReserve();
        }
        tainted |= thrown instanceof VirtualMachineError;
        doubtful |= thrown instanceof LinkageError && !(thrown instanceof ExceptionInInitializerError);
        CheckFailure failure;
        try {
            failure = messages(call).threw(thrown);
        } catch (Throwable fromItsOwnMethods) {
            tainted |= fromItsOwnMethods instanceof VirtualMachineError;
            String actual = "threw " + thrown.getClass().getName();
            failure = new CheckFailure(Verdict.THREW, Failure.of(call.get(), actual, ""));
        }
        if (stillFull) {
            // The checks keep several copies of a program, each with its static fields. That is not one call's fault.
            boolean byEarlierCalls = classes.hasStaticState() && allocated < Heap.STUDENTS_BYTES;
            String actual = "found the memory filled by static fields from earlier calls";
            killLastCall(byEarlierCalls ? CheckFailure.cannotJudge(call.get(), actual, "") : failure);
        }
        if (thrown.getClass() == IncompatibleClassChangeError.class && !thrownByStudent(thrown)) {
            return CheckFailure.cannotJudge(call.get(), "uses a class of yours that the grader cannot load", "")
                    .hinting(
                            "Does it extend a class for windows or processes, such as JLabel? Can you do without that?");
        }
        // javac makes no class that fails to verify, so such an error comes from the rewrite.
        boolean badClass = thrown instanceof VerifyError
                || thrown instanceof ClassFormatError
                || thrown instanceof BootstrapMethodError;
        return badClass && !thrownByStudent(thrown)
                ? new CheckFailure(Verdict.GRADER_FAULT, failure.failure())
                : failure;
    }

    private static boolean thrownByStudent(Throwable thrown) {
        return thrown.getClass().getClassLoader() != null
                || Stream.of(thrown.getStackTrace()).limit(1).anyMatch(GuardedClasses::isStudents);
    }

    private FailureMessages messages(Supplier<String> call) {
        return new FailureMessages(call.get(), classes);
    }
}

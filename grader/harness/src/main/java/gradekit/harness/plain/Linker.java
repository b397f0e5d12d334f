package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.MemberUse;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Limits;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.LinkedTest;
import gradekit.harness.run.Session;
import gradekit.harness.run.Stop;
import gradekit.harness.run.Streams;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.junit.AssumptionViolatedException;
import org.junit.platform.commons.JUnitException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.opentest4j.TestAbortedException;

/**
 * One run of a plain test, with the test's classes and the student's as good as new. The test's rewritten code calls
 * the static methods here, which run the student's code within the limits and keep a log for the report.
 */
public final class Linker implements LinkedTest, AutoCloseable {

    private final Session session;
    private final TestClasses tests;
    private final Set<String> needs;
    private final ClassLoader student;
    private final TestLoader loader;
    private final ClassLoader formerLoader = Thread.currentThread().getContextClassLoader();
    private final Streams formerStreams;
    private final long startNanos = CpuTimer.processorNanos();
    private final Map<Class<?>, Object> receivers = new HashMap<>();
    private final CaseDependencies cases = new CaseDependencies();
    private long mostCalls;

    private final List<BooleanSupplier> timeouts = new ArrayList<>();
    private final BooleanSupplier outOfTime;
    private CallLog log = new CallLog();
    private @Nullable CallLog beforeCase;
    private final JdkWatcher jdk = new JdkWatcher();
    private TypedInput typed = new TypedInput();

    // The test may catch anything, as assertThrows does. What must fail it all the same is kept here.
    private @Nullable CheckFailure fatal;
    private boolean calling;
    private String title = "";
    private String headline = "";

    /** Links a test class to the open session's program, until this is closed. */
    public Linker(Session session, TestClasses tests, String testClass) {
        this.session = session;
        this.tests = tests;
        this.needs = tests.needs(testClass);
        this.student = session.classes().load();
        // As under Maven, the program's assert statements are on.
        student.setDefaultAssertionStatus(true);
        this.loader = TestLoaders.forRun(session, tests, testClass, student);
        this.outOfTime = session.sweepClock();
        session.link(this);
        formerStreams = Streams.now();
        Thread.currentThread().setContextClassLoader(loader);
    }

    public static @Nullable Object call(String site, Object[] all) throws Throwable {
        return current().use(site, all);
    }

    public static boolean isStudents(@Nullable Object object) {
        return object != null && GuardedClasses.isStudents(object.getClass());
    }

    public static Class<?> present(Class<?> type) {
        if (current().loader.isPlaceholder(type)) {
            throw current().fail(current().missing().failureFor(type.getName()));
        }
        return type;
    }

    /** Returns the failure of a method that the JVM has refused, with this complaint. */
    public static Error unfit(String complaint) {
        return current().fail(current().missing().unfitting(complaint));
    }

    /** Starts a test or one of its cases, given its name in words and the instructor's own name for it, if any. */
    public void startCase(String title, String headline) {
        this.title = title;
        this.headline = headline;
        typed = new TypedInput();
        cases.startCase();
        beforeCase = log;
        log = log.copy();
    }

    /** Notes that JUnit makes a test's cases now. Those are the same on every run, even if they are random. */
    public void startArguments() {
        cases.startArguments();
    }

    /** Whether the last case would do the same on its own, but for what the program keeps in static fields. */
    public boolean caseStandsAlone() {
        return cases.lastStandsAlone();
    }

    /** Returns why the test, or its current case, has failed, given what JUnit saw it throw. */
    public Optional<Throwable> end(Optional<Throwable> thrown) {
        boolean late = timeouts.stream().anyMatch(BooleanSupplier::getAsBoolean);
        timeouts.clear();
        Optional<Throwable> failure = thrown.or(() -> Optional.ofNullable(fatal))
                .or(() -> late ? Optional.of(new TimeoutException()) : Optional.empty())
                .map(this::blame);
        if (beforeCase != null) {
            log = beforeCase;
        }
        beforeCase = null;
        fatal = null;
        return failure;
    }

    ElementReads readings() {
        return jdk.readings;
    }

    void finishWithin(Duration limit) {
        timeouts.add(session.countdown(limit.toMillis() / 1e3));
    }

    Random random() {
        return cases.random();
    }

    @Override
    public ClassLoader classes() {
        return student;
    }

    @Override
    public void called(@Nullable Object receiver, String call, CallRunner.Result result) {
        log.add(receiver == null ? call : log.receiver(receiver) + "." + call, result.value() != null, 0, null, result);
    }

    @Override
    public Throwable blame(Throwable thrown) {
        if (fatal != null) {
            return fatal;
        }
        if (thrown instanceof CheckFailure
                || thrown instanceof TestAbortedException
                || thrown instanceof AssumptionViolatedException
                || thrown instanceof OutOfMemoryError) {
            return thrown;
        }
        TestFailures failures =
                new TestFailures(jdk.observations(log, session.classes(), headline.isEmpty() ? title : ""), false);
        return withEvidence(failures.ofCallThatThrew(thrown).orElseGet(() -> {
            // JUnit itself runs the student's code too, as when it compares objects or looks up a constant of an enum.
            boolean wrapped = thrown instanceof JUnitException
                    || thrown instanceof LinkageError
                    || thrown instanceof InvocationTargetException;
            for (Throwable cause : wrapped ? ExceptionUtils.getThrowableList(thrown) : List.of(thrown)) {
                if (session.calls().blame(cause) instanceof CheckFailure inTheirCode) {
                    return inTheirCode;
                }
            }
            boolean mayLackAClass =
                    thrown instanceof LinkageError || (log.calls() == 0 && !(thrown instanceof AssertionError));
            return missing().first().filter(failure -> mayLackAClass).orElseGet(() -> failures.describe(thrown));
        }));
    }

    @Override
    public void close() {
        session.calls().noteUsage(Limits.ofTest(mostCalls, (CpuTimer.processorNanos() - startNanos) / 1e9));
        Thread.currentThread().setContextClassLoader(formerLoader);
        session.link(null);
        formerStreams.install();
    }

    static Linker current() {
        return (Linker) Session.current().linked().orElseThrow();
    }

    private @Nullable Object use(String text, Object[] all) throws Throwable {
        Binding binding = loader.bindings.get(text);
        MemberUse site = binding == null ? MemberUse.parse(text) : binding.site();
        Object receiver = site.hasReceiver() ? requireNonNull(all[0]) : null;
        Object[] arguments = site.arguments(all);
        if (!tests.isStudents(site.owner().replace('/', '.')) && !isStudents(receiver)) {
            return jdk.use(site, receiver, arguments, log);
        }
        try {
            if (fatal != null) {
                throw fatal;
            }
            if (binding == null) {
                binding = bind(site);
                loader.bindings.put(text, binding);
            }
            binding.requireFit(receiver, arguments);
            cases.noteUseOf(all);
            Object target = binding.needsAnObject() ? receiverFor(binding) : receiver;
            // A call from a test's lambda, which the student's code has called, is part of that outer call.
            return binding.converted(
                    calling
                            ? binding.use(target, arguments)
                            : run(binding, log.call(binding, receiver, arguments), target, arguments));
        } catch (CheckFailure failure) {
            throw fail(failure);
        }
    }

    private Binding bind(MemberUse site) throws ClassNotFoundException {
        Class<?> owner = present(loader.loadClass(site.owner().replace('/', '.')));
        MethodType type = MethodType.fromMethodDescriptorString(site.methodDescriptor(), loader);
        Stream.concat(type.parameterList().stream(), Stream.of(type.returnType()))
                .forEach(Linker::present);
        return Binding.find(site, owner, type, tests, session);
    }

    private Object receiverFor(Binding binding) throws Throwable {
        Class<?> type = binding.owner();
        if (Modifier.isAbstract(type.getModifiers())
                || Stream.of(type.getDeclaredConstructors())
                        .allMatch(constructor -> constructor.getParameterCount() > 0)) {
            return log.last(call -> type.isInstance(call.ending().value()))
                    .map(call -> call.ending().value())
                    .orElseThrow(() -> CheckFailure.cannotJudge(
                                    "Your " + binding.member().getName(),
                                    "is not static",
                                    "the checks use it without an object")
                            .hinting("Can you declare it static, as the handout does?"));
        }
        if (!receivers.containsKey(type)) {
            MemberUse constructor =
                    new MemberUse(Opcodes.H_NEWINVOKESPECIAL, Type.getInternalName(type), "<init>", "()V", 0);
            receivers.put(type, requireNonNull(use(constructor.toString(), new Object[0])));
        }
        return requireNonNull(receivers.get(type));
    }

    private @Nullable Object run(Binding binding, String call, @Nullable Object target, Object[] arguments)
            throws Throwable {
        requireAnEnd(call);
        MemberUse site = binding.site();
        CallRunner.Result result;
        typed.look();
        calling = true;
        try {
            result = session.calls().callForTest(budgetOf(site), () -> call, () -> binding.use(target, arguments));
        } finally {
            calling = false;
        }
        log.add(
                call,
                site.isConstructor() || binding.type().returnType() != void.class,
                site.line(),
                binding.member(),
                result);
        jdk.readings.gotFromTheStudent(
                new ElementReads.Reading(result.value(), () -> call, binding.member(), site.line()));
        CheckFailure failure = result.failure();
        if (failure == null || (result.stop() == Stop.Reason.EXIT && site.name().equals("main"))) {
            return result.value();
        }
        // A stub's exception must not pass for the one that a test expects, unless the test names that very kind.
        boolean ordinary = failure.verdict() == Verdict.THREW
                || (failure.verdict() == Verdict.NOT_WRITTEN
                        && needs.contains(UnsupportedOperationException.class.getName()));
        throw ordinary && result.stop() == null ? requireNonNull(result.thrown()) : failure;
    }

    // The API names the methods of the exercise's class alone. With the same name, a loop is waited for only once.
    private String budgetOf(MemberUse site) {
        String owner = ExerciseClasses.simpleName(site.owner().replace('/', '.'));
        return owner.equals(ExerciseClasses.simpleName(session.exercise().className()))
                ? site.name()
                : site.owner() + "." + site.name();
    }

    // A test may call until it gets an answer, as in while (!stack.isEmpty()) stack.pop().
    private void requireAnEnd(String call) {
        Limits limits = session.calls().limits();
        mostCalls = Math.max(mostCalls, log.calls());
        if (log.calls() > limits.calls()) {
            throw new CheckFailure(
                    Verdict.OVER_LIMIT,
                    Failure.of(
                                    "The check",
                                    "was still calling " + call + " after " + log.calls() + " calls, and was stopped",
                                    "")
                            .hinting("It goes on until your code gives a certain answer. Does that answer ever come?"));
        }
        if (log.calls() % 16 == 15 && outOfTime.getAsBoolean()) {
            throw CheckFailure.cannotJudge(
                    "Your code", "took too long over all the calls of this check together", "each call was in time");
        }
    }

    private CheckFailure fail(CheckFailure failure) {
        if (fatal == null) {
            fatal = withEvidence(failure);
        }
        return fatal;
    }

    private CheckFailure withEvidence(CheckFailure failure) {
        if (failure.verdict() == Verdict.NOT_WRITTEN || failure.verdict() == Verdict.DOES_NOT_COMPILE) {
            return failure;
        }
        CheckFailure shown = typed.shownWith(
                log.shownWith(failure), log.sawOutput(), session.classes().build());
        return shown.failure().headline().isEmpty()
                ? shown.describedAs(shown.failure().headed(headline))
                : shown;
    }

    private MissingClasses missing() {
        return new MissingClasses(
                session.classes(), needs.stream().filter(tests::isStudents).toList());
    }
}

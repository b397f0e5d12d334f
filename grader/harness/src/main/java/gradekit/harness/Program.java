package gradekit.harness;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Attempt;
import gradekit.harness.run.Watch;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The student's class, in a class loader of its own. Whatever goes wrong in it ends the check with a
 * {@link CheckFailure} that says so.
 */
public final class Program {

    private static @Nullable Program current;

    private final Attempt attempt;
    private final IdentityHashMap<Signature, Method> methods = new IdentityHashMap<>();
    private final Map<List<Class<?>>, Constructor<?>> constructors = new HashMap<>();
    private @Nullable Class<?> type;
    private @Nullable CheckFailure failedToLoad;
    private boolean loaded;

    private Program(Attempt attempt) {
        this.attempt = attempt;
    }

    /** Returns the program under test. Each check gets a fresh one. */
    public static Program current() {
        if (current == null) {
            current = fresh();
        }
        return current;
    }

    /** Loads the program again, with new static fields. */
    public static Program fresh() {
        return new Program(
                Attempt.current().orElseThrow(() -> new IllegalStateException("this test needs a @Criterion")));
    }

    static void forgetCurrent() {
        current = null;
    }

    /** Makes an object with the constructor that takes these arguments. */
    public Instance create(Object... arguments) {
        String name = "new " + attempt.exercise().className();
        List<Class<?>> types = new ArrayList<>();
        for (Object argument : arguments) {
            types.add(argument.getClass());
        }
        Constructor<?> constructor = constructors.computeIfAbsent(types, unused -> constructor(arguments));
        // In a fresh program the same arguments lead into the same endless loop, so it is waited for only once.
        Map<Object, Object> overruns = loaded ? new HashMap<>() : attempt.memory();
        if (overruns.get(List.of(arguments)) instanceof CheckFailure known) {
            throw known;
        }
        try {
            return new Instance(
                    this,
                    call(name, () -> name + Signature.arguments(arguments), () -> constructor.newInstance(arguments))
                            .value());
        } catch (CheckFailure failure) {
            if (failure.verdict() == Verdict.OVER_LIMIT) {
                overruns.put(List.of(arguments), failure);
            }
            throw failure;
        }
    }

    /** Returns an object on which to call the method; none is made if the method is static. */
    public Instance receiverFor(Signature signature) {
        return Modifier.isStatic(bind(signature).getModifiers()) ? new Instance(this, null) : create();
    }

    /** Whether the student's class has this method. */
    public boolean has(Signature signature) {
        return signature.findIn(type()).isPresent();
    }

    /** Prepares a run of {@code main}, in a fresh copy of the program. */
    public Console console() {
        return new Console(attempt, this);
    }

    /** Works something out once for this student and exercise. A failure is remembered too. */
    public <T> T remember(Class<T> kind, Supplier<T> supplier) {
        if (!attempt.memory().containsKey(kind)) {
            try {
                attempt.memory().put(kind, supplier.get());
            } catch (CheckFailure failure) {
                attempt.memory().put(kind, failure);
            }
        }
        if (attempt.memory().get(kind) instanceof CheckFailure failure) {
            throw failure;
        }
        return kind.cast(requireNonNull(attempt.memory().get(kind)));
    }

    /** Adds a friendly remark to the report. It costs nothing, and must give no hidden input away. */
    public void note(String remark) {
        attempt.notes().add(remark);
    }

    /** Starts a clock that says when the processor time for a whole sweep, which the rubric sets, is used up. */
    public BooleanSupplier sweepClock() {
        long limit = (long) (attempt.exercise().limits().totalSeconds() * 1e9);
        long start = System.nanoTime();
        long used = Watch.processorNanos();
        // The wall clock is far cheaper to read, and never behind.
        return () -> System.nanoTime() - start > limit && Watch.processorNanos() - used > limit;
    }

    Attempt.Result call(String method, Supplier<String> call, Attempt.Body body) {
        // A class whose initialiser failed stays unusable. Tell the first cause again, not the JVM's later complaint.
        if (failedToLoad != null) {
            throw failedToLoad;
        }
        Attempt.Result result = attempt.call(method, call, List.of(), () -> {
            if (!loaded) {
                Class.forName(type().getName(), true, type().getClassLoader());
                loaded = true;
            }
            return body.run();
        });
        if (result.failure() != null) {
            failedToLoad = loaded ? null : result.failure();
            throw result.failure();
        }
        return result;
    }

    Method bind(Signature signature) {
        return methods.computeIfAbsent(signature, unused -> {
            Method method = signature.findIn(type()).orElseThrow(() -> signature.missingFrom(type()));
            if (!method.getName().equals(signature.name())) {
                note("Your " + method.getName() + " was graded as " + signature.name()
                        + ", which is the handout's name for it.");
            } else if (!Modifier.isPublic(method.getModifiers()) || Modifier.isStatic(method.getModifiers())) {
                note(signature.name() + " was graded as it is, but in the handout it is public and not static.");
            }
            method.setAccessible(true);
            return method;
        });
    }

    Class<?> type() {
        if (type == null) {
            type = load(attempt.build().className(), attempt.classes().load());
        }
        return type;
    }

    static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | SecurityException e) {
            throw CheckFailure.cannotJudge(
                    "The class " + name, "has a name that Java or the grader keeps for itself", "");
        }
    }

    /** Returns the class, and those of the student's that it extends. */
    static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.<Class<?>>iterate(
                type, it -> it != null && it.getClassLoader() == type.getClassLoader(), Class::getSuperclass);
    }

    private Constructor<?> constructor(Object[] arguments) {
        for (Constructor<?> constructor : type().getDeclaredConstructors()) {
            Class<?>[] types = MethodType.methodType(void.class, constructor.getParameterTypes())
                    .wrap()
                    .parameterArray();
            if (types.length == arguments.length
                    && IntStream.range(0, types.length).allMatch(i -> types[i].isInstance(arguments[i]))) {
                constructor.setAccessible(true);
                return constructor;
            }
        }
        String name = type().getSimpleName();
        throw CheckFailure.cannotJudge(name, "has no constructor for new " + name + Signature.arguments(arguments), "")
                .hinting("Does your constructor have the handout's parameters, and no return type?");
    }
}

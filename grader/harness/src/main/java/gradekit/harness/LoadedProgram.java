package gradekit.harness;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.LinkedTest;
import gradekit.harness.run.MethodLookup;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** One student's class in a class loader of its own, with the handout's methods and constructors bound to it. */
final class LoadedProgram {
    private final Session session;
    private final boolean sharedByTheCheck;
    private final String constructorName;
    private final IdentityHashMap<Signature, Method> methods = new IdentityHashMap<>();
    private final Map<List<Class<?>>, Constructor<?>> constructors = new HashMap<>();
    private @Nullable Class<?> type;
    private @Nullable CheckFailure failedToInitialise;
    private boolean initialised;

    /** If the program is shared by the whole check, a plain test's direct calls reach the same static fields. */
    LoadedProgram(Session session, boolean sharedByTheCheck) {
        this.session = session;
        this.sharedByTheCheck = sharedByTheCheck;
        constructorName = "new " + session.exercise().className();
    }

    boolean belongsTo(Session other) {
        return session == other;
    }

    /** Returns the session, and fails if that is over, so that nothing of this student's is used to grade another. */
    Session session() {
        if (!belongsTo(Session.current())) {
            throw new IllegalStateException(
                    "the suite kept an object of an earlier student's, perhaps in a static field");
        }
        return session;
    }

    Class<?> type() {
        GuardedClasses classes = session().classes();
        if (type == null) {
            classes.build().require(session.exercise().className());
            Optional<LinkedTest> test = sharedByTheCheck ? session.linked() : Optional.empty();
            type = load(
                    classes.build().className(), test.map(LinkedTest::classes).orElseGet(classes::load));
        }
        return type;
    }

    /** Notes that a check needs this member, which the self-check and the search for slips want to know. */
    MethodLookup want(MethodLookup member) {
        session.wanted().add(WantedMember.of(session.exercise().className(), member));
        return member;
    }

    Optional<Method> find(Signature signature) {
        return want(signature.lookup()).findIn(type());
    }

    Method bind(Signature signature) {
        Method method = methods.get(signature);
        if (method == null) {
            method = find(signature).orElseThrow(() -> signature.lookup().missingFrom(type(), other -> true));
            signature.remarkOn(method).ifPresent(session.notes()::add);
            method.setAccessible(true);
            methods.put(signature, method);
        }
        return method;
    }

    @Nullable
    Object construct(Object[] arguments) {
        List<Class<?>> types = Arrays.asList(ClassUtils.toClass(arguments));
        Constructor<?> constructor = constructors.computeIfAbsent(types, unused -> constructor(arguments));
        // In a fresh program the same arguments lead into the same endless loop, so it is waited for only once.
        boolean fresh = !initialised;
        if (fresh && session.memory().get(List.of(arguments)) instanceof CheckFailure known) {
            throw known;
        }
        Supplier<String> call = () -> constructorName + Signature.arguments(arguments);
        try {
            return call(null, constructorName, call, () -> constructor.newInstance(arguments))
                    .value();
        } catch (CheckFailure failure) {
            if (fresh && failure.verdict() == Verdict.OVER_LIMIT) {
                session.memory().put(List.of(arguments), failure);
            }
            throw failure;
        }
    }

    CallRunner.Result call(@Nullable Object receiver, String method, Supplier<String> call, CallRunner.Body body) {
        CallRunner calls = session().calls();
        // A class whose initialiser failed stays unusable. The first cause says more than the JVM's later error.
        if (failedToInitialise != null) {
            throw failedToInitialise;
        }
        CallRunner.Result result = calls.call(method, call, initialised ? body : initialisingFirst(body));
        session.linked().ifPresent(test -> test.called(receiver, call.get(), result));
        if (result.failure() != null) {
            failedToInitialise = initialised ? null : result.failure();
            throw result.failure();
        }
        return result;
    }

    private CallRunner.Body initialisingFirst(CallRunner.Body body) {
        return () -> {
            Class.forName(type().getName(), true, type().getClassLoader());
            initialised = true;
            return body.run();
        };
    }

    static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | SecurityException e) {
            throw CheckFailure.cannotJudge(
                    "The class " + name, "has a name that Java or the grader keeps for itself", "");
        }
    }

    private Constructor<?> constructor(Object[] arguments) {
        Class<?>[] given = ClassUtils.wrappersToPrimitives(ClassUtils.toClass(arguments));
        MethodLookup lookup = want(new MethodLookup(void.class, "", List.of(given), ""));
        Constructor<?> constructor =
                lookup.constructorOf(type(), other -> false).orElseThrow(() -> lookup.otherConstructorIn(type()));
        constructor.setAccessible(true);
        return constructor;
    }
}

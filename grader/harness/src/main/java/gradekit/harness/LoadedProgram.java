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
import java.util.ArrayList;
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
    private final IdentityHashMap<Signature, Method> methods = new IdentityHashMap<>();
    private final Map<List<Class<?>>, Constructor<?>> constructors = new HashMap<>();
    private @Nullable Class<?> type;
    private @Nullable CheckFailure failedToInitialise;
    private boolean initialised;

    /** A program that its check shares is the one that a plain test calls directly. */
    LoadedProgram(Session session, boolean sharedByTheCheck) {
        this.session = session;
        this.sharedByTheCheck = sharedByTheCheck;
    }

    boolean belongsTo(Session other) {
        return session == other;
    }

    /** Returns the session. Once that is over, nothing of this student's can be used to grade another. */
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
            type = load(
                    classes.build().className(),
                    session.linked()
                            .filter(it -> sharedByTheCheck)
                            .map(LinkedTest::classes)
                            .orElseGet(classes::load));
        }
        return type;
    }

    Optional<Method> find(Signature signature) {
        session.wanted().add(WantedMember.of(session.exercise().className(), signature.lookup()));
        return signature.findIn(type());
    }

    Method bind(Signature signature) {
        Method method = methods.get(signature);
        if (method == null) {
            method = find(signature).orElseThrow(() -> signature.missingFrom(type()));
            signature.remarkOn(method).ifPresent(session.notes()::add);
            method.setAccessible(true);
            methods.put(signature, method);
        }
        return method;
    }

    @Nullable
    Object construct(Object[] arguments) {
        String name = "new " + session.exercise().className();
        List<Class<?>> types = new ArrayList<>();
        for (Object argument : arguments) {
            types.add(argument.getClass());
        }
        Constructor<?> constructor = constructors.computeIfAbsent(types, unused -> constructor(arguments));
        // In a fresh program the same arguments lead into the same endless loop, so it is waited for only once.
        Map<Object, Object> overruns = initialised ? new HashMap<>() : session.memory();
        if (overruns.get(List.of(arguments)) instanceof CheckFailure known) {
            throw known;
        }
        try {
            return call(
                            null,
                            name,
                            () -> name + Signature.arguments(arguments),
                            () -> constructor.newInstance(arguments))
                    .value();
        } catch (CheckFailure failure) {
            if (failure.verdict() == Verdict.OVER_LIMIT) {
                overruns.put(List.of(arguments), failure);
            }
            throw failure;
        }
    }

    CallRunner.Result call(@Nullable Object receiver, String method, Supplier<String> call, CallRunner.Body body) {
        CallRunner calls = session().calls();
        // A class whose initialiser failed stays unusable. Tell the first cause again, not the JVM's later complaint.
        if (failedToInitialise != null) {
            throw failedToInitialise;
        }
        CallRunner.Result result = calls.call(method, call, List.of(), initialised ? body : initialisingFirst(body));
        if (session.linked().isPresent()) {
            session.linked().get().called(receiver, call.get(), result);
        }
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
        MethodLookup lookup = new MethodLookup(void.class, "", List.of(given), "");
        session.wanted().add(WantedMember.of(session.exercise().className(), lookup));
        Constructor<?> constructor =
                lookup.constructorOf(type(), other -> false).orElseThrow(() -> lookup.otherConstructorIn(type()));
        constructor.setAccessible(true);
        return constructor;
    }
}

package gradekit.harness;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.run.Session;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The student's class. Whatever goes wrong in it ends the check with a {@link CheckFailure} that says so.
 *
 * <p>A program always means the code of the student who is being graded now, wherever a suite has kept it.
 */
public final class Program {
    private final boolean sharedByTheCheck;
    private @Nullable LoadedProgram own;

    private Program(boolean sharedByTheCheck) {
        this.sharedByTheCheck = sharedByTheCheck;
    }

    /** Returns the program under test. Its static fields are new for each check. */
    public static Program current() {
        return new Program(true);
    }

    /** Loads the program again, with new static fields. */
    public static Program fresh() {
        return new Program(false);
    }

    /** Makes an object with the constructor that takes these arguments. */
    public Instance create(Object... arguments) {
        return new Instance(loaded(), loaded().construct(arguments));
    }

    /** Returns an object on which to call the method; none is made if the method is static. */
    public Instance receiverFor(Signature signature) {
        return Modifier.isStatic(loaded().bind(signature).getModifiers()) ? new Instance(loaded(), null) : create();
    }

    /** Whether the student's class has this method. */
    public boolean has(Signature signature) {
        return loaded().find(signature).isPresent();
    }

    /** Prepares a run of {@code main}, in a fresh copy of the program. */
    public Console console() {
        return new Console(loaded());
    }

    /** Works something out once for this student and exercise. A failure is remembered too. */
    public <T> T remember(Class<T> kind, Supplier<T> supplier) {
        Map<Object, Object> memory = Session.current().memory();
        if (!memory.containsKey(kind)) {
            try {
                memory.put(kind, supplier.get());
            } catch (CheckFailure failure) {
                memory.put(kind, failure);
            }
        }
        if (memory.get(kind) instanceof CheckFailure failure) {
            throw failure;
        }
        return kind.cast(requireNonNull(memory.get(kind)));
    }

    /** Adds a friendly remark to the report. It costs nothing, and must give no hidden input away. */
    public void note(String remark) {
        Session.current().notes().add(remark);
    }

    /**
     * Whether this run only asks if an edit is worth a full one. A sweep may then leave out its large cases, which makes
     * the search for slips quicker. No score comes from such a run.
     */
    public boolean isQuickLook() {
        return Session.current().isQuickLook();
    }

    /** Starts a clock that says when the processor time for a whole sweep, which the rubric sets, is used up. */
    public BooleanSupplier sweepClock() {
        return Session.current().sweepClock();
    }

    private LoadedProgram loaded() {
        Session session = Session.current();
        if (sharedByTheCheck) {
            return (LoadedProgram)
                    session.checkMemory().computeIfAbsent(Program.class, unused -> new LoadedProgram(session, true));
        }
        if (own == null || !own.belongsTo(session)) {
            own = new LoadedProgram(session, false);
        }
        return own;
    }
}

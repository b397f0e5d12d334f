package gradekit.harness;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A call that the student's program made to one of its own watched methods, or to its constructor. */
public final class Call {

    public static final String CONSTRUCTOR = "<init>";

    private final String method;
    private final List<Object> arguments;
    private final @Nullable Call within;
    private @Nullable Object result;

    Call(String method, Object[] arguments, @Nullable Call within) {
        this.method = method;
        this.arguments = Stream.of(arguments).map(Call::safe).toList();
        this.within = within;
    }

    // Other objects could run the student's code when they are compared or printed.
    private static Object safe(@Nullable Object value) {
        return value instanceof Integer || value instanceof Boolean || value instanceof String ? value : "?";
    }

    /** Returns the method's name in the handout. */
    public String method() {
        return method;
    }

    public boolean is(Signature signature) {
        return method.equals(signature.name());
    }

    public List<Object> arguments() {
        return arguments;
    }

    /** Returns the watched call inside which this one was made. */
    public Optional<Call> within() {
        return Optional.ofNullable(within);
    }

    public @Nullable Object result() {
        return result;
    }

    void returned(@Nullable Object value) {
        result = value;
    }

    @Override
    public String toString() {
        return method + Signature.arguments(arguments.toArray());
    }
}

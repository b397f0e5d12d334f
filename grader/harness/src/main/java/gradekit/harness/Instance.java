package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.MethodLookup;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object of the student's class. */
public final class Instance {

    private final LoadedProgram program;
    private final @Nullable Object object;

    /** What a call returned, and what it printed. */
    public record Reply(@Nullable Object value, Supplier<String> printed) {}

    /** A field of this object, or of its class. */
    public record Slot(Field field, @Nullable Object owner) {

        public boolean isPrivateInstanceField() {
            return Modifier.isPrivate(field.getModifiers()) && !Modifier.isStatic(field.getModifiers());
        }

        public @Nullable Object value() {
            try {
                return field.get(owner);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    Instance(LoadedProgram program, @Nullable Object object) {
        this.program = program;
        this.object = object;
    }

    /** Calls a method, and returns its result. */
    public @Nullable Object call(Signature signature, Object... arguments) {
        return ask(signature, arguments).value();
    }

    /** Calls a method. It gets copies of the arrays among the arguments, and may change them. */
    public Reply ask(Signature signature, Object... arguments) {
        Method method = program.bind(signature);
        Object[] copies = new Object[arguments.length];
        Arrays.setAll(copies, i -> deepCopy(arguments[i]));
        CallRunner.Result result = program.call(
                object, signature.name(), () -> signature.call(arguments), () -> method.invoke(object, copies));
        if (result.value() == null && signature.returns().isPrimitive() && signature.returns() != void.class) {
            throw CheckFailure.wrong(signature.call(arguments), "returned null", "");
        }
        return new Reply(result.value(), () -> result.terminal().screens().get(0));
    }

    /** Returns the fields that the student declared. */
    public List<Slot> fields() {
        return MethodLookup.withSuperclasses(program.type())
                .flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> !field.isSynthetic() && field.trySetAccessible())
                .map(field -> new Slot(field, object))
                .toList();
    }

    private static Object deepCopy(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        if (copy instanceof Object[] elements) {
            Arrays.setAll(elements, i -> deepCopy(elements[i]));
        }
        return copy;
    }
}

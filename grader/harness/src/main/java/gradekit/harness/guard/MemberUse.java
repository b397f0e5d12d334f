package gradekit.harness.guard;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A place where code uses a method, a constructor or a field.
 *
 * @param kind how it is used, as one of ASM's {@code H_} constants
 * @param owner the class that the code names, with slashes
 */
public record MemberUse(int kind, String owner, String name, String descriptor, int line) {
    static MemberUse of(Handle handle, int line) {
        return new MemberUse(handle.getTag(), handle.getOwner(), handle.getName(), handle.getDesc(), line);
    }

    static MemberUse of(MethodInsnNode call, int line) {
        int kind = switch (call.getOpcode()) {
            case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
            case Opcodes.INVOKEVIRTUAL -> Opcodes.H_INVOKEVIRTUAL;
            case Opcodes.INVOKEINTERFACE -> Opcodes.H_INVOKEINTERFACE;
            default -> Opcodes.H_NEWINVOKESPECIAL;
        };
        return new MemberUse(kind, call.owner, call.name, call.desc, line);
    }

    static MemberUse of(FieldInsnNode field, int line) {
        int kind = switch (field.getOpcode()) {
            case Opcodes.GETFIELD -> Opcodes.H_GETFIELD;
            case Opcodes.GETSTATIC -> Opcodes.H_GETSTATIC;
            case Opcodes.PUTFIELD -> Opcodes.H_PUTFIELD;
            default -> Opcodes.H_PUTSTATIC;
        };
        return new MemberUse(kind, field.owner, field.name, field.desc, line);
    }

    /** Reads what {@link #toString} wrote. */
    public static MemberUse parse(String text) {
        String[] parts = StringUtils.split(text);
        return new MemberUse(Integer.parseInt(parts[0]), parts[1], parts[2], parts[3], Integer.parseInt(parts[4]));
    }

    public boolean isField() {
        return kind <= Opcodes.H_PUTSTATIC;
    }

    public boolean isConstructor() {
        return kind == Opcodes.H_NEWINVOKESPECIAL;
    }

    public boolean hasReceiver() {
        return !isConstructor()
                && kind != Opcodes.H_INVOKESTATIC
                && kind != Opcodes.H_GETSTATIC
                && kind != Opcodes.H_PUTSTATIC;
    }

    /** Returns the descriptor; for a field, that of its getter or setter. */
    public String methodDescriptor() {
        if (!isField()) {
            return descriptor;
        }
        return kind <= Opcodes.H_GETSTATIC ? "()" + descriptor : "(" + descriptor + ")V";
    }

    /** Returns the arguments without the receiver. */
    public Object[] arguments(Object[] all) {
        return hasReceiver() ? Arrays.copyOfRange(all, 1, all.length) : all;
    }

    /** Returns the member, if it is one of the JDK's. */
    public Optional<Member> inJdk() {
        return Optional.ofNullable(MemberResolver.jdkMembers(owner).get(name + descriptor));
    }

    /** Calls a method or a constructor, or reads or sets a field, and throws what that throws. */
    public static @Nullable Object use(Member member, @Nullable Object receiver, Object[] arguments) throws Throwable {
        try {
            if (member instanceof Field field) {
                if (arguments.length == 0) {
                    return field.get(receiver);
                }
                field.set(receiver, arguments[0]);
                return null;
            }
            return member instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    @Override
    public String toString() {
        return kind + " " + owner + " " + name + " " + descriptor + " " + line;
    }
}

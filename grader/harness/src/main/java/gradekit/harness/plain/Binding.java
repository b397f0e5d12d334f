package gradekit.harness.plain;

import gradekit.harness.guard.MemberUse;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.run.MethodLookup;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * The student's member for one that a test uses. It may differ as far as the test would still have compiled, and also
 * in its letter case and in being public or static.
 *
 * @param type the parameters and the result, as they are in the solution
 */
record Binding(MemberUse site, Class<?> owner, MethodType type, Member member) {
    /** Finds the member, or fails with what is missing. */
    static Binding find(MemberUse site, Class<?> owner, MethodType type, TestClasses tests, Session session) {
        MethodLookup lookup =
                new MethodLookup(type.returnType(), site.isConstructor() ? "" : site.name(), type.parameterList(), "");
        if (!site.isField() || lookup.fieldIn(owner).isEmpty()) {
            session.wanted().add(WantedMember.of(owner.getName(), lookup));
        }
        Member member = site.isField() ? lookup.requireField(owner) : lookup.requireIn(owner, tests::calls);
        if (member instanceof Method method) {
            lookup.remarkOnName(method).ifPresent(session.notes()::add);
            String inTheHandout = "In the handout, " + site.name();
            if (type.returnType() == int.class && method.getReturnType() == long.class) {
                session.notes().add(inTheHandout + " returns an int.");
            }
            if (site.hasReceiver() == Modifier.isStatic(method.getModifiers())) {
                session.notes().add(inTheHandout + (site.hasReceiver() ? " is not static." : " is static."));
            }
        }
        ((AccessibleObject) member).trySetAccessible();
        return new Binding(site, owner, type, member);
    }

    /** Fails unless the student's member can take these values. */
    void requireFit(@Nullable Object receiver, Object[] arguments) {
        if (receiver != null && !owner.isInstance(receiver)) {
            throw notA(receiver.getClass().getSimpleName(), owner.getSimpleName());
        }
        Class<?>[] parameters =
                member instanceof Executable executable ? executable.getParameterTypes() : new Class<?>[0];
        for (int i = 0; i < parameters.length; i++) {
            if (!fits(arguments[i], parameters[i])) {
                throw parameters[i] == type.parameterType(i)
                        ? notA(arguments[i].getClass().getSimpleName(), parameters[i].getSimpleName())
                        : otherTypes();
            }
        }
    }

    @Nullable
    Object use(@Nullable Object receiver, Object[] arguments) throws Throwable {
        return MemberUse.use(member, receiver, arguments);
    }

    /** Whether the test names the class, where the student's method needs an object. */
    boolean needsAnObject() {
        return !site.hasReceiver() && !site.isConstructor() && !Modifier.isStatic(member.getModifiers());
    }

    /** Returns a result as the type that the test expects. */
    @Nullable
    Object converted(@Nullable Object result) {
        Class<?> wanted = type.returnType();
        if (wanted == void.class) {
            return site.isConstructor() ? result : null;
        }
        if (wanted == int.class && result instanceof Long number && number == number.intValue()) {
            return number.intValue();
        }
        if (!fits(result, wanted)) {
            throw otherTypes();
        }
        if (result == null || !wanted.isPrimitive() || result.getClass() == ClassUtils.primitiveToWrapper(wanted)) {
            return result;
        }
        // Storing a value in an array widens it as an assignment does, such as from int to double.
        Object cell = Array.newInstance(wanted, 1);
        Array.set(cell, 0, result);
        return Array.get(cell, 0);
    }

    static CheckFailure notA(String type, String supertype) {
        return CheckFailure.cannotJudge("Your " + type, "is not a kind of " + supertype, "the checks use it as one")
                .hinting("Does its first line say that it extends or implements " + supertype + "?")
                .aboutTheCode();
    }

    private CheckFailure otherTypes() {
        String wanted = site.isField()
                ? type.returnType().getSimpleName() + " " + site.name()
                : new MethodLookup(type.returnType(), site.name(), type.parameterList(), "").toString();
        return CheckFailure.cannotJudge("Your " + member.getName(), "has other types", "the handout asks for " + wanted)
                .aboutTheCode();
    }

    private static boolean fits(@Nullable Object value, Class<?> type) {
        return ClassUtils.isAssignable(value == null ? null : value.getClass(), type);
    }
}

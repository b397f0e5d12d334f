package gradekit.harness.guard;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Routes some of a rewritten class's methods through {@code Hooks.intercept}, and reports its constructors there. */
public final class CallInterceptor extends ClassVisitor {

    /** What is added to the name of an intercepted method's own body. No Java source can spell it. */
    public static final String BODY = "-own";

    private static final Type OBJECT = Type.getType(Object.class);

    private final Set<String> methods;

    private CallInterceptor(ClassVisitor next, Set<String> methods) {
        super(Opcodes.ASM9, next);
        this.methods = methods;
    }

    /** Intercepts the given methods, each named with its descriptor. */
    static byte[] apply(byte[] rewritten, Set<String> methods) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(rewritten).accept(new CallInterceptor(writer, methods), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        GeneratorAdapter code = new GeneratorAdapter(next, access, name, descriptor);
        if (name.equals("<init>")) {
            return new MethodVisitor(Opcodes.ASM9, next) {
                @Override
                public void visitCode() {
                    super.visitCode();
                    intercept(code, name, false);
                    code.pop();
                }
            };
        }
        if (!methods.contains(name + descriptor)) {
            return next;
        }
        code.visitCode();
        intercept(code, name + descriptor, (access & Opcodes.ACC_STATIC) == 0);
        code.unbox(Type.getReturnType(descriptor));
        code.returnValue();
        code.endMethod();
        return super.visitMethod(access | Opcodes.ACC_SYNTHETIC, name + BODY, descriptor, signature, exceptions);
    }

    private static void intercept(GeneratorAdapter code, String name, boolean withReceiver) {
        code.push(name);
        if (withReceiver) {
            code.loadThis();
        } else {
            code.visitInsn(Opcodes.ACONST_NULL);
        }
        code.loadArgArray();
        String descriptor =
                Type.getMethodDescriptor(OBJECT, Type.getType(String.class), OBJECT, Type.getType(Object[].class));
        code.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.HOOKS, "intercept", descriptor, false);
    }
}

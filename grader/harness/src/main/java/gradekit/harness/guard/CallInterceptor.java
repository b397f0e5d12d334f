package gradekit.harness.guard;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AdviceAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Routes some of a rewritten class's methods through {@code Hooks.intercept}, and reports its constructors there. */
public final class CallInterceptor extends ClassVisitor {

    /** What is added to the name of an intercepted method's own body. No Java source can spell it. */
    public static final String BODY = "-own";

    /** The name that the hook gets when a constructor's exception is swallowed. */
    public static final String FORGIVEN = "<forgiven>";

    private final Set<String> methods;
    private final boolean forgivingConstructors;

    private CallInterceptor(ClassVisitor next, Set<String> methods, boolean forgivingConstructors) {
        super(Opcodes.ASM9, next);
        this.forgivingConstructors = forgivingConstructors;
        this.methods = methods;
    }

    /** Intercepts the given methods, each named with its descriptor. */
    static byte[] apply(byte[] rewritten, Set<String> methods, boolean forgivingConstructors) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(rewritten)
                .accept(new CallInterceptor(writer, methods, forgivingConstructors), ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        if (name.equals("<init>")) {
            return new Constructor(next, access, descriptor);
        }
        if (!methods.contains(name + descriptor)) {
            return next;
        }
        GeneratorAdapter code = new GeneratorAdapter(next, access, name, descriptor);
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
        callHook(code);
    }

    private static void callHook(MethodVisitor code) {
        String descriptor = "(Ljava/lang/String;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;";
        code.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.HOOKS, "intercept", descriptor, false);
    }

    /** Reports a constructor's call. If it is forgiven, an exception in its body only ends that body. */
    private final class Constructor extends AdviceAdapter {
        private final Label body = new Label();

        Constructor(MethodVisitor next, int access, String descriptor) {
            super(Opcodes.ASM9, next, access, "<init>", descriptor);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            intercept(new GeneratorAdapter(mv, getAccess(), getName(), methodDesc), "<init>", false);
            mv.visitInsn(Opcodes.POP);
        }

        // This is just after the call of super(...) or this(...).
        @Override
        protected void onMethodEnter() {
            mv.visitLabel(body);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            if (forgivingConstructors) {
                Label handler = new Label();
                String exception = Type.getInternalName(RuntimeException.class);
                mv.visitTryCatchBlock(body, handler, handler, exception);
                mv.visitLabel(handler);
                mv.visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {exception});
                mv.visitLdcInsn(FORGIVEN);
                mv.visitInsn(Opcodes.ACONST_NULL);
                mv.visitInsn(Opcodes.ACONST_NULL);
                callHook(mv);
                mv.visitInsn(Opcodes.RETURN);
            }
            super.visitMaxs(stack, locals);
        }
    }
}

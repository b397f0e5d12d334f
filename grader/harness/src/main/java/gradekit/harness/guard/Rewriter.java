package gradekit.harness.guard;

import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Rewrites one class: steps are counted, calls are guarded, and nothing is left for the JVM to call by itself. */
final class Rewriter extends ClassVisitor {

    private final MemberResolver resolver;
    private final boolean keepInsertionOrder;
    private final ObjIntConsumer<String> refusals;

    private Rewriter(
            ClassVisitor next, MemberResolver resolver, boolean keepInsertionOrder, ObjIntConsumer<String> refusals) {
        super(Opcodes.ASM9, next);
        this.resolver = resolver;
        this.keepInsertionOrder = keepInsertionOrder;
        this.refusals = refusals;
    }

    /** Rewrites a class file in one pass, and reports each refused member with its line. */
    static byte[] rewrite(
            byte[] original, MemberResolver resolver, boolean keepInsertionOrder, ObjIntConsumer<String> refusals) {
        AllowList allowList = resolver.allowList;
        Remapper types = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
                return ImitationRewriter.replacementOf(type, allowList);
            }
        };
        // Each visitor hands its result to the one made before it, so the guard also sees the code of the redirectors.
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor guard = new Rewriter(new ClassRemapper(writer, types), resolver, keepInsertionOrder, refusals);
        ClassVisitor imitations = new ImitationRewriter(guard, allowList);
        new ClassReader(original)
                .accept(allowList.allowsFiles() ? new FileGuard(imitations, allowList) : imitations, 0);
        return writer.toByteArray();
    }

    /** The JVM would run a finalizer on a thread of its own, during some later student's turn. */
    static String withoutFinalizer(String name, String descriptor) {
        return name.equals("finalize") && descriptor.equals("()V") ? "finalize-" : name;
    }

    @Override
    public void visit(
            int version, int access, String name, @Nullable String signature, String parent, String[] interfaces) {
        // A plain test has another class loader, so it can name only a public class.
        super.visit(version, access | Opcodes.ACC_PUBLIC, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        // For the same reason, a test's subclass can override only what is at least protected.
        boolean packageWide = (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0;
        MethodVisitor next = super.visitMethod(
                (access & ~Opcodes.ACC_NATIVE) | (packageWide ? Opcodes.ACC_PROTECTED : 0),
                withoutFinalizer(name, descriptor),
                descriptor,
                signature,
                exceptions);
        // javac's own support for serializable lambdas is never reached, so it earns no warning.
        ObjIntConsumer<String> warnings = name.equals("$deserializeLambda$") ? (member, line) -> {} : refusals;
        CallGuard guard = new CallGuard(new StepCounter(next), resolver, warnings);
        if ((access & Opcodes.ACC_NATIVE) == 0) {
            return new DeterminismRewriter(guard, resolver, keepInsertionOrder);
        }
        guard.visitCode();
        guard.refuse("the native method " + name);
        guard.visitInsn(Opcodes.ACONST_NULL);
        guard.visitInsn(Opcodes.ATHROW);
        guard.visitMaxs(0, 0);
        guard.visitEnd();
        return new MethodVisitor(Opcodes.ASM9) {};
    }
}

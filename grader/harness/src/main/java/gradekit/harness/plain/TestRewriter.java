package gradekit.harness.plain;

import gradekit.harness.compile.ClassFiles;
import gradekit.harness.guard.CallRedirector;
import gradekit.harness.guard.MemberUse;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a test class, so that all its uses of the student's code go through {@link Linker}. */
final class TestRewriter extends CallRedirector {
    private static final String LINKER = Type.getInternalName(Linker.class);
    private static final String HOOKS = Type.getInternalName(TestHooks.class);
    private static final Set<String> OF_ANY_OBJECT = Set.of("toString", "equals", "hashCode");

    private final TestClasses tests;
    private final Map<String, String> unfit;

    private TestRewriter(ClassVisitor next, TestClasses tests, Map<String, String> unfit) {
        super(next, LINKER, "call");
        this.tests = tests;
        this.unfit = unfit;
    }

    /**
     * Rewrites a class file.
     *
     * @param unfit the methods that the JVM refuses with this student's classes, each with its complaint
     */
    static byte[] rewrite(byte[] original, TestClasses tests, Map<String, String> unfit) {
        ClassNode test = ClassFiles.parse(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        TestRewriter rewriter = new TestRewriter(writer, tests, unfit);
        RepeatableTests.rewrite(test);
        test.methods.forEach(rewriter::prepare);
        test.accept(rewriter);
        return writer.toByteArray();
    }

    @Override
    protected boolean takes(MemberUse site) {
        if (isStudents(site.owner())) {
            tests.recordCall(site.name() + site.descriptor());
            return site.kind() != Opcodes.H_INVOKESPECIAL;
        }
        return mayBeTheStudents(site) || JdkWatcher.isAlwaysWatched(site);
    }

    // Most objects of the JDK's types are not the student's. Those are called as the test wrote it.
    @Override
    protected void beforeHook(GeneratorAdapter code, MemberUse site) {
        if (mayBeTheStudents(site)) {
            boolean onInterface = site.kind() == Opcodes.H_INVOKEINTERFACE;
            Label students = new Label();
            code.loadArg(0);
            if (ElementReads.isAt(site)) {
                code.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "isFollowed", "(Ljava/lang/Object;)Z", false);
            } else {
                code.visitMethodInsn(Opcodes.INVOKESTATIC, LINKER, "isStudents", "(Ljava/lang/Object;)Z", false);
            }
            code.ifZCmp(GeneratorAdapter.NE, students);
            code.loadArgs();
            code.visitMethodInsn(
                    onInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL,
                    site.owner(),
                    site.name(),
                    site.descriptor(),
                    onInterface);
            code.returnValue();
            code.mark(students);
            code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        }
    }

    private static boolean mayBeTheStudents(MemberUse site) {
        return site.kind() == Opcodes.H_INVOKEINTERFACE
                ? site.owner().startsWith("java/")
                : site.kind() == Opcodes.H_INVOKEVIRTUAL
                        && site.owner().equals("java/lang/Object")
                        && OF_ANY_OBJECT.contains(site.name());
    }

    private boolean isStudents(String internalName) {
        return tests.isStudents(internalName.replace('/', '.'));
    }

    private void prepare(MethodNode method) {

        String complaint = unfit.get(method.name + method.desc);
        if (complaint != null) {
            method.instructions.clear();
            method.tryCatchBlocks.clear();
            method.localVariables = null;
            method.visitLdcInsn(complaint);
            method.visitMethodInsn(
                    Opcodes.INVOKESTATIC, LINKER, "unfit", "(Ljava/lang/String;)Ljava/lang/Error;", false);
            method.visitInsn(Opcodes.ATHROW);
        }
        int line = 0;
        for (AbstractInsnNode at : method.instructions.toArray()) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at.getOpcode() >= Opcodes.IALOAD && at.getOpcode() <= Opcodes.SALOAD) {
                method.instructions.insertBefore(at, new InsnNode(Opcodes.DUP2));
                method.instructions.insertBefore(at, new LdcInsnNode(line));
                method.instructions.insertBefore(
                        at, new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "reads", "(Ljava/lang/Object;II)V"));
            } else if (at instanceof MethodInsnNode call && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
                call.owner = tests.ownerOf(call.owner, call.name, call.desc);
            } else if (at instanceof FieldInsnNode field) {
                field.owner = tests.ownerOf(field.owner, field.name, field.desc);
            } else if (at instanceof LdcInsnNode literal
                    && literal.cst instanceof Type type
                    && type.getSort() == Type.OBJECT
                    && isStudents(type.getInternalName())) {
                // A test that looks at a class by reflection must not pass on the placeholder for a missing one.
                method.instructions.insert(
                        at,
                        new MethodInsnNode(
                                Opcodes.INVOKESTATIC, LINKER, "present", "(Ljava/lang/Class;)Ljava/lang/Class;"));
            }
        }
    }
}

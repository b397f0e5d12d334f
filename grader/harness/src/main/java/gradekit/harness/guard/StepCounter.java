package gradekit.harness.guard;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes one method count a step on entry and at each backward jump. It also reports what it compares with {@code ==},
 * and when it catches a stack overflow or a full heap.
 */
final class StepCounter extends MethodVisitor {

    private final Set<Label> passed = new HashSet<>();
    private final Set<Label> handlers = new HashSet<>();
    private boolean enteringHandler;

    StepCounter(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        callHook("step", "()V");
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
        handlers.add(handler);
        super.visitTryCatchBlock(start, end, handler, type);
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        enteringHandler |= handlers.contains(label);
        super.visitLabel(label);
    }

    // Every handler starts with a frame. The flag is set without a call, because a call could throw, and the handler of
    // a synchronized block would then catch that again and again.
    @Override
    public void visitFrame(int type, int localCount, Object[] locals, int stackCount, Object[] stack) {
        super.visitFrame(type, localCount, locals, stackCount, stack);
        if (enteringHandler) {
            enteringHandler = false;
            super.visitInsn(Opcodes.DUP);
            super.visitTypeInsn(Opcodes.INSTANCEOF, "java/lang/VirtualMachineError");
            super.visitFieldInsn(Opcodes.GETSTATIC, CallGuard.HOOKS, "caughtVmError", "Z");
            super.visitInsn(Opcodes.IOR);
            super.visitFieldInsn(Opcodes.PUTSTATIC, CallGuard.HOOKS, "caughtVmError", "Z");
        }
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        stepIfBackward(target);
        if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            super.visitInsn(Opcodes.DUP2);
            callHook("compares", "(Ljava/lang/Object;Ljava/lang/Object;)V");
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
        stepIfBackward(otherwise, cases);
        super.visitTableSwitchInsn(min, max, otherwise, cases);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
        stepIfBackward(otherwise, cases);
        super.visitLookupSwitchInsn(otherwise, keys, cases);
    }

    private void stepIfBackward(Label target, Label... others) {
        if (passed.contains(target) || Stream.of(others).anyMatch(passed::contains)) {
            callHook("step", "()V");
        }
    }

    private void callHook(String name, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.HOOKS, name, descriptor, false);
    }
}

package gradekit.harness.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces chosen calls, field accesses and method references in a class by calls of one hook. The hook gets the
 * {@link MemberUse} as a text, and the receiver and the arguments as an array.
 */
public abstract class CallRedirector extends ClassVisitor {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String HOOK_DESCRIPTOR = "(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;";

    private final String hookOwner;
    private final String hookName;
    private final List<Bridge> bridges = new ArrayList<>();
    private String className = "";
    private boolean isInterface;

    /** A new static method, which takes from the stack what the original instruction took. */
    private record Bridge(Handle handle, MemberUse site) {}

    protected CallRedirector(ClassVisitor next, String hookOwner, String hookName) {
        super(Opcodes.ASM9, next);
        this.hookOwner = hookOwner;
        this.hookName = hookName;
    }

    /** Whether this use is to go through the hook. */
    protected abstract boolean takes(MemberUse site);

    /** May write code that runs in a bridge before the hook does. */
    protected void beforeHook(GeneratorAdapter code, MemberUse site) {}

    @Override
    public void visit(
            int version, int access, String name, @Nullable String signature, String parent, String[] interfaces) {
        className = name;
        isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
        return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, exceptions) {
            @Override
            public void visitEnd() {
                reroute(instructions);
                accept(next);
            }
        };
    }

    @Override
    public void visitEnd() {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        for (Bridge bridge : bridges) {
            String name = bridge.handle.getName();
            String descriptor = bridge.handle.getDesc();
            GeneratorAdapter code = new GeneratorAdapter(
                    super.visitMethod(access, name, descriptor, null, null), access, name, descriptor);
            code.visitCode();
            beforeHook(code, bridge.site);
            code.push(bridge.site.toString());
            code.loadArgArray();
            code.visitMethodInsn(Opcodes.INVOKESTATIC, hookOwner, hookName, HOOK_DESCRIPTOR, false);
            code.unbox(Type.getReturnType(descriptor));
            code.returnValue();
            code.endMethod();
        }
        super.visitEnd();
    }

    private Handle bridge(MemberUse site, Type receiver) {
        Type[] parameters = Type.getArgumentTypes(site.methodDescriptor());
        Type result =
                site.isConstructor() ? Type.getObjectType(site.owner()) : Type.getReturnType(site.methodDescriptor());
        String descriptor = Type.getMethodDescriptor(
                result, site.hasReceiver() ? ArrayUtils.addFirst(parameters, receiver) : parameters);
        String name = hookName + "-" + bridges.size();
        Handle handle = new Handle(Opcodes.H_INVOKESTATIC, className, name, descriptor, isInterface);
        bridges.add(new Bridge(handle, site));
        return handle;
    }

    private void reroute(InsnList code) {
        Deque<AbstractInsnNode> unfinished = new ArrayDeque<>();
        int line = 0;
        for (AbstractInsnNode at : code.toArray()) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at.getOpcode() == Opcodes.NEW) {
                unfinished.push(at);
            } else if (at instanceof InvokeDynamicInsnNode lambda) {
                rerouteReferences(lambda, line);
            } else if (at instanceof FieldInsnNode field) {
                replace(code, at, MemberUse.of(field, line));
            } else if (at instanceof MethodInsnNode call && call.getOpcode() != Opcodes.INVOKESPECIAL) {
                replace(code, at, MemberUse.of(call, line));
            } else if (at instanceof MethodInsnNode call && call.name.equals("<init>") && !unfinished.isEmpty()) {
                rerouteConstructor(code, unfinished.pop(), call, line);
            }
        }
    }

    private void replace(InsnList code, AbstractInsnNode instruction, MemberUse site) {
        if (takes(site)) {
            Handle bridge = bridge(site, OBJECT);
            MethodInsnNode call = new MethodInsnNode(
                    Opcodes.INVOKESTATIC, className, bridge.getName(), bridge.getDesc(), isInterface);
            code.set(instruction, call);
        }
    }

    private void rerouteReferences(InvokeDynamicInsnNode lambda, int line) {
        // A reference such as account::deposit must hand its receiver over as exactly the type that it has captured.
        Type receiver =
                Stream.of(Type.getArgumentTypes(lambda.desc)).findFirst().orElse(OBJECT);
        for (int i = 0; i < lambda.bsmArgs.length; i++) {
            if (lambda.bsmArgs[i] instanceof Handle handle && takes(MemberUse.of(handle, line))) {
                lambda.bsmArgs[i] = bridge(MemberUse.of(handle, line), receiver);
            }
        }
    }

    // NEW and DUP leave two references to an object that cannot be passed on before its constructor has run. Two nulls
    // take their places, and are dropped from under the object that the hook returns.
    private void rerouteConstructor(InsnList code, AbstractInsnNode allocation, MethodInsnNode call, int line) {
        MemberUse site = MemberUse.of(call, line);
        if (!takes(site)) {
            return;
        }
        // A stack frame names the new object by a label just before its NEW.
        Set<Object> labels = new HashSet<>();
        for (AbstractInsnNode at = allocation.getPrevious(); at != null && at.getOpcode() < 0; at = at.getPrevious()) {
            labels.add(at);
        }
        for (AbstractInsnNode at = allocation; at != call; at = at.getNext()) {
            if (at instanceof FrameNode frame) {
                Stream.of(frame.stack, frame.local)
                        .filter(Objects::nonNull)
                        .forEach(types -> types.replaceAll(type -> labels.contains(type) ? Opcodes.NULL : type));
            }
        }
        code.set(allocation, new InsnNode(Opcodes.ACONST_NULL));
        IntStream.of(Opcodes.POP2, Opcodes.POP, Opcodes.DUP_X2)
                .forEach(opcode -> code.insert(call, new InsnNode(opcode)));
        replace(code, call, site);
    }
}

package gradekit.harness.guard;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;

/** Swaps the types that {@code StandIn} imitates for that class, and sends their calls to it. */
final class StandInRewriter extends Remapper {

    static final String STAND_IN = "gradekit/harness/run/StandIn";

    private static final Set<String> HOLDING_TEXT = Set.of(
            "javax/swing/JTextArea",
            "javax/swing/JTextPane",
            "javax/swing/JLabel",
            "javax/swing/JScrollPane",
            "java/lang/ProcessBuilder");
    private static final Set<String> SWING = Set.of(
            "javax/swing/JOptionPane",
            "javax/swing/JTextArea",
            "javax/swing/JTextPane",
            "javax/swing/JLabel",
            "javax/swing/JScrollPane",
            "javax/swing/JComponent",
            "javax/swing/UIManager",
            "javax/swing/text/JTextComponent",
            "javax/swing/plaf/FontUIResource",
            "java/awt/Component",
            "java/awt/Font",
            "java/awt/Color",
            "java/awt/Dimension",
            "java/awt/Insets");
    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            STAND_IN,
            "link",
            MethodType.methodType(
                            CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class, String.class)
                    .toMethodDescriptorString(),
            false);

    private final Set<String> imitated = new HashSet<>(SWING);

    StandInRewriter(AllowList allowList) {
        super(Opcodes.ASM9);
        imitated.add("java/io/Console");
        if (!allowList.opens("java.lang.ProcessBuilder")) {
            imitated.addAll(List.of("java/lang/ProcessBuilder", "java/lang/Process"));
        }
    }

    @Override
    public String map(String internalName) {
        return imitates(internalName)
                ? STAND_IN
                : DeterminismRewriter.becomesRandom(internalName) ? "java/util/Random" : internalName;
    }

    boolean imitates(String internalName) {
        return imitated.contains(internalName);
    }

    boolean takes(String owner, String name) {
        return imitates(owner)
                || (owner.equals("java/lang/System") && name.equals("console"))
                || (owner.equals("java/lang/Runtime") && name.equals("exec") && imitates("java/lang/Process"));
    }

    /** Writes a call that leaves the stack as the original would. */
    void call(MethodVisitor code, int opcode, String owner, String name, String descriptor) {
        String simpleName = owner.substring(owner.lastIndexOf('/') + 1);
        if (name.equals("<init>")) {
            String packing = descriptor.substring(0, descriptor.length() - 1) + "[Ljava/lang/Object;";
            code.visitInvokeDynamicInsn("new", packing, LINK, simpleName);
            code.visitInsn(HOLDING_TEXT.contains(owner) ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, STAND_IN, name, "([Ljava/lang/Object;Z)V", false);
        } else {
            String receiver = opcode == Opcodes.INVOKESTATIC ? "" : "L" + owner + ";";
            code.visitInvokeDynamicInsn(name, "(" + receiver + descriptor.substring(1), LINK, simpleName);
        }
    }

    void constant(MethodVisitor code) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, STAND_IN, "constant", "()L" + STAND_IN + ";", false);
    }
}

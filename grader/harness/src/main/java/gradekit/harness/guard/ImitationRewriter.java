package gradekit.harness.guard;

import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Sends the uses of dialogs, of the console and of processes to {@code Imitation}, and swaps their types for that class.
 * A use that gets past this is judged by the allow-list like any other.
 */
final class ImitationRewriter extends CallRedirector {
    static final String IMITATION = "gradekit/harness/run/Imitation";

    private static final Set<String> PROCESSES = Set.of("java/lang/ProcessBuilder", "java/lang/Process");
    private static final Set<String> ALWAYS_IMITATED = Set.of(
            "java/io/Console",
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

    private final AllowList allowList;

    ImitationRewriter(ClassVisitor next, AllowList allowList) {
        super(next, CallGuard.OWN_HOOKS, "imitate");
        this.allowList = allowList;
    }

    /** Returns the type that a student's code gets in place of this one. */
    static String replacementOf(String type, AllowList allowList) {
        if (isImitated(type, allowList)) {
            return IMITATION;
        }
        return DeterminismRewriter.becomesRandom(type) ? "java/util/Random" : type;
    }

    @Override
    protected boolean takes(MemberUse site) {
        if (isImitated(site.owner(), allowList)) {
            boolean isConstant =
                    site.kind() == Opcodes.H_GETSTATIC && site.descriptor().equals("L" + site.owner() + ";");
            return site.isField() ? isConstant : site.kind() != Opcodes.H_INVOKESPECIAL;
        }
        return switch (site.owner()) {
            case "java/lang/System" -> site.name().equals("console");
            case "java/lang/Runtime" -> site.name().equals("exec") && !allowList.opens("java.lang.ProcessBuilder");
            case "java/util/ResourceBundle" ->
                site.name().equals("getBundle")
                        && site.inJdk().filter(allowList::allows).isEmpty();
            case "java/io/FileDescriptor" ->
                Set.of("out", "err").contains(site.name()) && !allowList.opens("java.io.FileDescriptor");
            case "java/io/FileOutputStream" ->
                site.descriptor().equals("(Ljava/io/FileDescriptor;)V") && !allowList.opens("java.io.FileDescriptor");
            default -> false;
        };
    }

    private static boolean isImitated(String type, AllowList allowList) {
        return ALWAYS_IMITATED.contains(type)
                || (PROCESSES.contains(type) && !allowList.opens("java.lang.ProcessBuilder"));
    }
}

package gradekit.harness.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes many programs from one compilation. Its source holds numbered copies of methods and constructors, and each
 * program has one copy in the place of its original. A copy's two last parameters spell its number, since a
 * constructor can have no other name.
 */
public final class MethodCopies {
    private static final int BASE = 16;
    private static final Pattern NUMBERED = Pattern.compile("(\\[+)Ljava/lang/Void;(\\[+)Ljava/lang/Void;\\)");

    private final Build build;
    private final Map<String, byte[]> originals = new TreeMap<>();
    private final Map<Integer, Copy> copies = new HashMap<>();

    private record Copy(String className, ClassNode owner, MethodNode method) {}

    public MethodCopies(Build withCopies) {
        build = withCopies;
        build.classes().forEach((name, bytes) -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
            for (MethodNode method : List.copyOf(type.methods)) {
                Matcher number = NUMBERED.matcher(method.desc);
                if (number.find()) {
                    copies.put(
                            (number.group(1).length() - 1) * BASE
                                    + number.group(2).length()
                                    - 1,
                            new Copy(name, type, method));
                    type.methods.remove(method);
                    dropNumber(method, number.replaceFirst(")"));
                }
            }
            originals.put(name, bytesOf(type));
        });
    }

    /** Returns the header for a copy, given that of the original without comments. */
    public static String header(String original, String name, int number) {
        String plain = original.replace("@Override", "").replace("...", "[]");
        int open = plain.indexOf('(');
        int close = plain.lastIndexOf(')');
        // Hundreds of overloads of one name would take the compiler seconds.
        return plain.substring(0, open).stripTrailing() + (name.equals("<init>") ? "" : "$" + number)
                + plain.substring(open, close)
                + (plain.substring(open + 1, close).isBlank() ? "" : ", ")
                + "Void" + "[]".repeat(number / BASE + 1) + " $high, Void" + "[]".repeat(number % BASE + 1) + " $low"
                + plain.substring(close);
    }

    /** Returns the program in which this copy counts, if the source had it. */
    public Optional<Build> with(int number) {
        Copy copy = copies.get(number);
        if (copy == null) {
            return Optional.empty();
        }
        List<MethodNode> asWritten = copy.owner.methods;
        copy.owner.methods = asWritten.stream()
                .map(it -> it.name.equals(copy.method.name) && it.desc.equals(copy.method.desc) ? copy.method : it)
                .toList();
        Map<String, byte[]> classes = new TreeMap<>(originals);
        classes.put(copy.className, bytesOf(copy.owner));
        copy.owner.methods = asWritten;
        return Optional.of(build.withClasses(classes));
    }

    // The stack frames still list the two parameters, so they become local variables that hold null.
    private static void dropNumber(MethodNode method, String descriptor) {
        int slotsWithThis = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        int first = (method.access & Opcodes.ACC_STATIC) == 0 ? slotsWithThis : slotsWithThis - 1;
        for (int slot = first; slot < first + 2; slot++) {
            method.instructions.insert(new VarInsnNode(Opcodes.ASTORE, slot));
            method.instructions.insert(new InsnNode(Opcodes.ACONST_NULL));
        }
        method.maxStack = Math.max(1, method.maxStack);
        method.name = method.name.replaceFirst("\\$\\d+$", "");
        method.desc = descriptor;
        method.signature = null;
        method.parameters = null;
    }

    private static byte[] bytesOf(ClassNode type) {
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}

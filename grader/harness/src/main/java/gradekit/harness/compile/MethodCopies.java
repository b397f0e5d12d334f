package gradekit.harness.compile;

import com.sun.source.tree.MethodTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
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
 * program has one copy in the place of its original. Since a constructor can have no other name, a copy's number is
 * spelt by two extra parameters: the dimensions of each are one digit.
 */
public final class MethodCopies {
    private static final int BASE = 16;
    private static final Pattern NUMBERED = Pattern.compile("\\[(\\[*)Ljava/lang/Void;\\[(\\[*)Ljava/lang/Void;\\)");

    private final Build originals;
    private final Map<Integer, Copy> copies = new HashMap<>();

    private record Copy(String className, ClassNode owner, MethodNode method) {}

    public MethodCopies(Build withCopies) {
        Map<String, byte[]> classes = new TreeMap<>(withCopies.classes());
        classes.replaceAll(this::withoutCopies);
        // The sources are left out. They are long, and would be searched for a line whenever a check fails.
        originals = new Build(
                withCopies.className(),
                classes,
                withCopies.files(),
                List.of(),
                List.of(),
                withCopies.brokenDriver(),
                withCopies.absent());
    }

    /** Returns the header for a copy of a method. */
    public static String header(TreeNode original, int number) {
        MethodTree method = (MethodTree) original.tree();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        method.getParameters().forEach(parameter -> parameters.add(parameter.getType() + " " + parameter.getName()));
        parameters.add("Void[]" + "[]".repeat(number / BASE) + " $high");
        parameters.add("Void[]" + "[]".repeat(number % BASE) + " $low");
        // A method's name gets the number too, since hundreds of overloads would take the compiler seconds.
        String name = original.isConstructor()
                ? original.parent().name()
                : method.getReturnType() + " " + method.getName() + "$" + number;
        return StringUtils.join(method.getModifiers().getFlags(), " ")
                + (method.getTypeParameters().isEmpty()
                        ? " "
                        : " <" + StringUtils.join(method.getTypeParameters(), ", ") + "> ")
                + name
                + parameters
                + (method.getThrows().isEmpty() ? "" : " throws " + StringUtils.join(method.getThrows(), ", "));
    }

    /** Returns the program in which this copy counts, if the source had it. */
    public Optional<Build> with(int number) {
        Copy copy = copies.get(number);
        if (copy == null) {
            return Optional.empty();
        }
        List<MethodNode> asWritten = copy.owner.methods;
        copy.owner.methods = asWritten.stream()
                .map(method -> method.name.equals(copy.method.name) && method.desc.equals(copy.method.desc)
                        ? copy.method
                        : method)
                .toList();
        Map<String, byte[]> classes = new TreeMap<>(originals.classes());
        classes.put(copy.className, bytesOf(copy.owner));
        copy.owner.methods = asWritten;
        return Optional.of(originals.withClasses(classes));
    }

    private byte[] withoutCopies(String className, byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : List.copyOf(type.methods)) {
            Matcher digits = NUMBERED.matcher(method.desc);
            if (digits.find()) {
                int number = digits.group(1).length() * BASE + digits.group(2).length();
                copies.put(number, new Copy(className, type, method));
                type.methods.remove(method);
                dropNumber(method, digits.replaceFirst(")"));
            }
        }
        return bytesOf(type);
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
        method.name = StringUtils.substringBeforeLast(method.name, "$");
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

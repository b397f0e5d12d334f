package gradekit.harness.guard;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Counts for each line how many of the suite's calls have run it. {@link Coverage} will not do for finding a fault,
 * since JaCoCo misses the lines just before a crash.
 */
public final class LineTracer {
    private final List<SourceLine> lines = new ArrayList<>();
    private final Build traced;
    private final long[] lastCall;
    private final int[] calls;

    public LineTracer(Build build) {
        Map<String, byte[]> classes = new TreeMap<>(build.classes());
        classes.replaceAll(
                (name, bytes) -> instrument(bytes, requireNonNull(build.files().get(name))));
        traced = build.withClasses(classes);
        lastCall = new long[lines.size()];
        calls = new int[lines.size()];
    }

    /** Returns a copy of the build in which each line first calls the hook {@code reached}. */
    public Build build() {
        return traced;
    }

    /** Notes that a line runs. Any number that differs from one call to the next will do for the call. */
    public void reached(int line, long call) {
        if (calls[line] == 0 || lastCall[line] != call) {
            lastCall[line] = call;
            calls[line]++;
        }
    }

    /** Returns the counts so far, and starts again. */
    public Map<SourceLine, Integer> takeCounts() {
        Map<SourceLine, Integer> counts = new HashMap<>();
        for (int i = 0; i < calls.length; i++) {
            if (calls[i] > 0) {
                counts.merge(lines.get(i), calls[i], Math::max);
            }
        }
        Arrays.fill(calls, 0);
        return counts;
    }

    private byte[] instrument(byte[] bytes, String file) {
        ClassNode type = ClassFiles.parse(bytes);
        for (MethodNode method : type.methods) {
            InsnList hooks = new InsnList();
            for (AbstractInsnNode node : method.instructions.toArray()) {
                if (node instanceof LineNumberNode number) {
                    hooks.add(new LdcInsnNode(lines.size()));
                    hooks.add(new MethodInsnNode(Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "reached", "(I)V"));
                    lines.add(new SourceLine(file, number.line));
                } else if (node.getOpcode() >= 0 && node.getOpcode() != Opcodes.NEW) {
                    // A stack frame names a new object by the label of its NEW, so nothing may come between those two.
                    method.instructions.insertBefore(node, hooks);
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}

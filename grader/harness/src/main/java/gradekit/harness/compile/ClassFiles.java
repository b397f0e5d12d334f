package gradekit.harness.compile;

import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files into ASM's trees. */
public final class ClassFiles {
    private ClassFiles() {}

    public static ClassNode parse(byte[] classFile) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, 0);
        return node;
    }

    /** Returns the instructions of the method with this name and descriptor; none if the class has no such method. */
    public static List<AbstractInsnNode> codeOf(byte[] classFile, String nameAndDescriptor) {
        return parse(classFile).methods.stream()
                .filter(method -> nameAndDescriptor.equals(method.name + method.desc))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .toList();
    }
}

package gradekit.harness.guard;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Sends each use of a member in {@code files.txt} through a hook. A use that gets past it is refused like any other. */
final class FileGuard extends Rerouter {
    private final AllowList allowList;

    private FileGuard(ClassVisitor next, AllowList allowList) {
        super(next, CallGuard.OWN_HOOKS, "useFile");
        this.allowList = allowList;
    }

    static byte[] apply(byte[] original, AllowList allowList) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(new FileGuard(writer, allowList), 0);
        return writer.toByteArray();
    }

    @Override
    protected boolean takes(Site site) {
        return site.kind() != Opcodes.H_INVOKESPECIAL
                && site.inJdk()
                        .filter(it -> !allowList.allows(it) && AllowList.isForFiles(it))
                        .isPresent();
    }
}

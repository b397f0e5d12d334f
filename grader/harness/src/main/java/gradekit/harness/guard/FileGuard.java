package gradekit.harness.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Sends each use of a member in {@code files.txt} through a hook, and the console's file descriptors too. A use that
 * gets past it is refused like any other.
 */
final class FileGuard extends CallRedirector {
    private final AllowList allowList;

    private FileGuard(ClassVisitor next, AllowList allowList) {
        super(next, CallGuard.OWN_HOOKS, "useFile");
        this.allowList = allowList;
    }

    static byte[] apply(byte[] original, AllowList allowList) {
        if (!allowList.allowsFiles() && !new String(original, ISO_8859_1).contains("java/io/FileDescriptor")) {
            return original;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(new FileGuard(writer, allowList), 0);
        return writer.toByteArray();
    }

    @Override
    protected boolean takes(MemberUse site) {
        boolean console = site.owner().equals("java/io/FileDescriptor")
                ? site.name().matches("out|err")
                : site.owner().equals("java/io/FileOutputStream")
                        && site.descriptor().equals("(Ljava/io/FileDescriptor;)V");
        return (console && !allowList.opens("java.io.FileDescriptor"))
                || (allowList.allowsFiles()
                        && site.kind() != Opcodes.H_INVOKESPECIAL
                        && !site.descriptor().contains("FileDescriptor")
                        && site.inJdk()
                                .filter(it -> !allowList.allows(it) && AllowList.isForFiles(it))
                                .isPresent());
    }
}

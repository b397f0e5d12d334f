package gradekit.harness.guard;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** Sends each use of a member in {@code files.txt} through a hook. A use that gets past this is refused like any other. */
final class FileGuard extends CallRedirector {
    private final AllowList allowList;

    FileGuard(ClassVisitor next, AllowList allowList) {
        super(next, CallGuard.OWN_HOOKS, "useFile");
        this.allowList = allowList;
    }

    @Override
    protected boolean takes(MemberUse site) {
        return site.kind() != Opcodes.H_INVOKESPECIAL
                && !site.descriptor().contains("FileDescriptor")
                && site.inJdk()
                        .filter(member -> !allowList.allows(member) && AllowList.isForFiles(member))
                        .isPresent();
    }
}

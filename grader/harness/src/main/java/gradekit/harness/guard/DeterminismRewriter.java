package gradekit.harness.guard;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites one method so that it does the same on every run, and in one thread. */
final class DeterminismRewriter extends MethodVisitor {
    private static final Set<String> SEEDABLE = Set.of("java/util/Random", "java/util/SplittableRandom");
    // Each of these has Random's methods, and takes no seed.
    private static final Set<String> UNSEEDABLE =
            Set.of("java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom");
    private static final Map<String, String> SEQUENTIAL = Map.of(
            "parallel", "sequential", "parallelStream", "stream", "parallelSort", "sort", "parallelSetAll", "setAll");

    private final MemberResolver resolver;
    private final boolean keepInsertionOrder;
    private final Deque<String> unfinished = new ArrayDeque<>();

    DeterminismRewriter(MethodVisitor next, MemberResolver resolver, boolean keepInsertionOrder) {
        super(Opcodes.ASM9, next);
        this.resolver = resolver;
        this.keepInsertionOrder = keepInsertionOrder;
    }

    static boolean becomesRandom(String type) {
        return UNSEEDABLE.contains(type);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW) {
            unfinished.push(type);
        }
        super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? ordered(type) : type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (name.equals("<init>")) {
            // A call of super(...) has no new before it, and its class stays as it is.
            String made = unfinished.poll() == null ? owner : ordered(owner);
            boolean seeds = descriptor.equals("()V") && (SEEDABLE.contains(owner) || becomesRandom(owner));
            if (seeds) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "seed", "()J", false);
            }
            super.visitMethodInsn(
                    opcode,
                    seeds && becomesRandom(owner) ? "java/util/Random" : made,
                    name,
                    seeds ? "(J)V" : descriptor,
                    false);
            return;
        }
        boolean parallel = SEQUENTIAL.containsKey(name)
                && resolver.declaringJdkClass(owner, name, descriptor).isPresent();
        super.visitMethodInsn(
                opcode, owner, parallel ? requireNonNull(SEQUENTIAL.get(name)) : name, descriptor, isInterface);
        if (opcode == Opcodes.INVOKESTATIC
                && owner.matches("java/util/(Set|Map)")
                && name.matches("of|ofEntries|copyOf")) {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "inOrder", "(L" + owner + ";)L" + owner + ";", false);
        }
    }

    private String ordered(String type) {
        return keepInsertionOrder && type.matches("java/util/Hash(Set|Map)")
                ? type.replace("/Hash", "/LinkedHash")
                : type;
    }
}

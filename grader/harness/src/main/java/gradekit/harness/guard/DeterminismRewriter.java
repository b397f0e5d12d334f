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
    private static final Map<String, String> ORDERED =
            Map.of("java/util/HashSet", "java/util/LinkedHashSet", "java/util/HashMap", "java/util/LinkedHashMap");
    // What Set.of and its like return has another order in each JVM.
    private static final Set<String> SHUFFLING_TYPES = Set.of("java/util/Set", "java/util/Map");
    private static final Set<String> SHUFFLING_FACTORIES = Set.of("of", "ofEntries", "copyOf");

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
            visitConstructor(owner, descriptor);
            return;
        }
        boolean parallel = SEQUENTIAL.containsKey(name)
                && resolver.declaringJdkClass(owner, name, descriptor).isPresent();
        super.visitMethodInsn(
                opcode, owner, parallel ? requireNonNull(SEQUENTIAL.get(name)) : name, descriptor, isInterface);
        if (opcode == Opcodes.INVOKESTATIC && SHUFFLING_TYPES.contains(owner) && SHUFFLING_FACTORIES.contains(name)) {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "inOrder", "(L" + owner + ";)L" + owner + ";", false);
        }
    }

    private void visitConstructor(String owner, String descriptor) {
        // A call of super(...) has no NEW before it, and its class stays as it is.
        String type = unfinished.poll() == null ? owner : ordered(owner);
        if (descriptor.equals("()V") && (SEEDABLE.contains(owner) || becomesRandom(owner))) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "seed", "()J", false);
            super.visitMethodInsn(
                    Opcodes.INVOKESPECIAL, becomesRandom(owner) ? "java/util/Random" : type, "<init>", "(J)V", false);
        } else {
            super.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", descriptor, false);
        }
    }

    private String ordered(String type) {
        return keepInsertionOrder ? ORDERED.getOrDefault(type, type) : type;
    }
}

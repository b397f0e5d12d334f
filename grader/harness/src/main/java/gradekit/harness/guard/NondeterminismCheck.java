package gradekit.harness.guard;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds out whether a program's answers may depend on where its objects happen to lie in memory, or on the time of day. */
final class NondeterminismCheck {
    private static final String[] HASHING = {"java/util/Hash", "java/util/stream/Collectors"};
    private static final String[] NOT_FAKED = {
        ".identityHashCode(", ".freeMemory(", "java/util/IdentityHashMap", "java/util/WeakHashMap",
        "java/util/Date", "java/util/Calendar", "java/util/GregorianCalendar", "java/time/Instant",
        "java/time/Local", "java/time/Zoned", "java/time/Clock"
    };
    private static final Set<String> SETS_AND_MAPS =
            Set.of("java/util/Set", "java/util/HashSet", "java/util/Map", "java/util/HashMap");

    private final MemberResolver resolver;
    private final Set<String> calls = new HashSet<>();
    // The generic types whose first argument is somewhere hashed by its address, such as the Set of a Set<int[]>.
    private final Set<String> containers = new HashSet<>();

    private final boolean makesSuchASetFromAList;

    NondeterminismCheck(List<ClassNode> classes, MemberResolver resolver) {
        this.resolver = resolver;
        for (ClassNode type : classes) {
            readSignature(type.signature);
            type.fields.forEach(field -> readSignature(field.signature));
            for (MethodNode method : type.methods) {
                readSignature(method.signature);
                if (method.localVariables != null) {
                    method.localVariables.forEach(variable -> readSignature(variable.signature));
                }
                method.instructions.forEach(this::noteCalls);
            }
        }
        // A set that is made from a list, and kept in no variable, shows its elements' type only through that list.
        // The list must be in the same class, or any list of nodes elsewhere would count.
        makesSuchASetFromAList = classes.size() == 1
                ? calls.contains("java/util/HashSet.<init>(Ljava/util/Collection;)V")
                        && containers.stream().anyMatch(type -> type.startsWith("java/util/") && type.endsWith("List"))
                : classes.stream()
                        .anyMatch(type -> new NondeterminismCheck(List.of(type), resolver).makesSuchASetFromAList);
    }

    /** Whether it keeps arrays, or objects without a {@code hashCode} of their own, in a set or as a map's keys. */
    boolean hashesByAddress() {
        return makesSuchASetFromAList || (!Collections.disjoint(containers, SETS_AND_MAPS) && callsAnyOf(HASHING));
    }

    boolean mayVary() {
        return hashesByAddress() || callsAnyOf(NOT_FAKED);
    }

    private boolean callsAnyOf(String[] names) {
        return calls.stream().anyMatch(call -> Stream.of(names).anyMatch(call::contains));
    }

    private void noteCalls(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            calls.add(call.owner + "." + call.name + call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            // A handle's text starts with its owner, its name and its descriptor, in the same form.
            Stream.of(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .forEach(handle -> calls.add(StringUtils.substringBefore(handle.toString(), ' ')));
        }
    }

    private void readSignature(@Nullable String signature) {
        if (signature != null) {
            new SignatureReader(signature).accept(new ElementVisitor(""));
        }
    }

    /** Visits a type in a generic signature, knowing the container whose first argument that type is, if any. */
    private final class ElementVisitor extends SignatureVisitor {
        private final String container;
        private String awaitingArgument = "";

        ElementVisitor(String container) {
            super(Opcodes.ASM9);
            this.container = container;
        }

        @Override
        public void visitClassType(String type) {
            awaitingArgument = type;
            if (resolver.isOwn(type)
                    && resolver.declaringJdkClass(type, "hashCode", "()I")
                            .orElse("")
                            .startsWith("java/lang/")) {
                containers.add(container);
            }
        }

        @Override
        public SignatureVisitor visitArrayType() {
            containers.add(container);
            return new ElementVisitor("");
        }

        @Override
        public SignatureVisitor visitTypeArgument(char wildcard) {
            ElementVisitor argument = new ElementVisitor(awaitingArgument);
            awaitingArgument = "";
            return argument;
        }
    }
}

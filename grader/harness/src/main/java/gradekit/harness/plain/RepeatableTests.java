package gradekit.harness.plain;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a test so that it runs in one thread, with the same random numbers every time, and sees the student's own
 * modifiers. A timeout gets no thread of its own, because that could outlive its test, and the limits stop a loop anyway.
 */
final class RepeatableTests {
    private static final String HOOKS = Type.getInternalName(TestHooks.class);
    private static final String TIMEOUT_RULE = "org/junit/rules/Timeout";
    private static final Set<String> RANDOM_CALLS =
            Set.of("java/lang/Math.random()D", "java/util/Collections.shuffle(Ljava/util/List;)V");

    private RepeatableTests() {}

    static void rewrite(ClassNode test) {
        remove(test.visibleAnnotations, "Lorg/junit/jupiter/api/Timeout;", "threadMode");
        for (MethodNode method : test.methods) {
            remove(method.visibleAnnotations, "Lorg/junit/jupiter/api/Timeout;", "threadMode");
            remove(method.visibleAnnotations, "Lorg/junit/Test;", "timeout").ifPresent(millis -> {
                method.instructions.insert(hook("finishWithin", "(J)V"));
                method.instructions.insert(new LdcInsnNode(millis));
            });
            for (AbstractInsnNode at : method.instructions.toArray()) {
                // A constructor's call of super(...) leaves no object on the stack.
                if (at instanceof MethodInsnNode call
                        && !(call.owner.equals(test.superName) && method.name.equals("<init>"))) {
                    rewrite(call, method.instructions);
                }
            }
        }
    }

    private static void rewrite(MethodInsnNode call, InsnList code) {
        String member = call.owner + "." + call.name + call.desc;
        String rule = "L" + TIMEOUT_RULE + ";";
        if (call.owner.startsWith("org/junit/") && call.name.equals("assertTimeoutPreemptively")) {
            call.name = "assertTimeout";
        } else if (member.startsWith(TIMEOUT_RULE + ".<init>")
                || (member.startsWith(TIMEOUT_RULE) && member.endsWith(")" + rule))) {
            code.insert(call, hook("inThisThread", "(" + rule + ")" + rule));
        } else if (member.equals("java/util/Random.<init>()V")) {
            code.insertBefore(call, hook("seed", "()J"));
            call.desc = "(J)V";
        } else if (member.matches("java/lang/(Class|reflect/\\w+)\\.getModifiers\\(\\)I")) {
            code.set(call, hook("modifiersOf", "(Ljava/lang/Object;)I"));
        } else if (RANDOM_CALLS.contains(member)) {
            call.owner = HOOKS;
        }
    }

    private static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, name, descriptor);
    }

    /** Takes one value out of an annotation, and returns it. */
    private static Optional<Object> remove(@Nullable List<AnnotationNode> annotations, String type, String key) {
        for (AnnotationNode annotation : requireNonNullElse(annotations, List.<AnnotationNode>of())) {
            int at = annotation.desc.equals(type) && annotation.values != null ? annotation.values.indexOf(key) : -1;
            if (at >= 0) {
                annotation.values.remove(at);
                return Optional.of(annotation.values.remove(at));
            }
        }
        return Optional.empty();
    }
}

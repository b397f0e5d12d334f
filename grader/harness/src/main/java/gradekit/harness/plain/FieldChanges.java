package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Build;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A getter that returns a wrong value is seldom at fault itself. This finds the call that has last changed its field. */
final class FieldChanges {
    private FieldChanges() {}

    /** Moves a failure to that call's method, if the member is a field or only returns one. */
    static CheckFailure traced(CheckFailure failure, @Nullable Member member, CallLog log, Build build) {
        Optional<String> field = member == null ? Optional.empty() : fieldBehind(member, build);
        return field.flatMap(
                        name -> log.last(call -> call.member() instanceof Executable it && changes(it, name, build)))
                .flatMap(call -> build.declarationOf(requireNonNull(call.member()))
                        .map(line -> failure.describedAs(failure.failure()
                                .at(line)
                                .showing(new Evidence.Text(
                                        "Any call that changes your field \"" + field.get()
                                                + "\" may be at fault. The last was",
                                        call.call())))))
                .orElse(failure);
    }

    private static Optional<String> fieldBehind(Member member, Build build) {
        if (!(member instanceof Method method)) {
            return member instanceof Field ? Optional.of(member.getName()) : Optional.empty();
        }
        List<AbstractInsnNode> work = codeOf(method.getDeclaringClass().getName(), Build.keyOf(method), build)
                .filter(at -> at.getOpcode() > 0 && at.getOpcode() != Opcodes.ALOAD)
                .toList();
        return work.size() == 2 && work.get(0) instanceof FieldInsnNode read
                ? Optional.of(read.name)
                : Optional.empty();
    }

    private static boolean changes(Executable member, String field, Build build) {
        return changes(member.getDeclaringClass().getName(), Build.keyOf(member), field, build, new HashSet<>());
    }

    private static boolean changes(String owner, String key, String field, Build build, Set<String> visited) {
        return visited.add(owner + key)
                && codeOf(owner, key, build)
                        .anyMatch(at -> at instanceof MethodInsnNode call
                                ? changes(call.owner.replace('/', '.'), call.name + call.desc, field, build, visited)
                                : at instanceof FieldInsnNode write
                                        && write.name.equals(field)
                                        && (at.getOpcode() == Opcodes.PUTFIELD || at.getOpcode() == Opcodes.PUTSTATIC));
    }

    private static Stream<AbstractInsnNode> codeOf(String owner, String key, Build build) {
        ClassNode node = new ClassNode();
        Optional.ofNullable(build.classes().get(owner)).ifPresent(bytes -> new ClassReader(bytes).accept(node, 0));
        return node.methods.stream()
                .filter(method -> key.equals(method.name + method.desc))
                .flatMap(method -> Stream.of(method.instructions.toArray()));
    }
}

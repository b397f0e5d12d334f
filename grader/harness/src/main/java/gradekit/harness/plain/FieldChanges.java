package gradekit.harness.plain;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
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
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A getter that returns a wrong value is seldom at fault itself. This finds the call that has last changed its field. */
record FieldChanges(Build build, CallLog log) {

    /** Moves a failure to that call's method, if the member is a field or only returns one. */
    CheckFailure traceBack(CheckFailure failure, @Nullable Member member) {
        String field = fieldBehind(member).orElse(null);
        if (field == null) {
            return failure;
        }
        Optional<CallLog.Entry> writer = log.last(call -> call.member() instanceof Executable code
                && changes(code.getDeclaringClass().getName(), Build.keyOf(code), field, new HashSet<>()));
        String caption = "Any call that changes your field \"" + field + "\" may be at fault. The last was";
        return writer.map(CallLog.Entry::member)
                .flatMap(build::declarationOf)
                .map(line -> failure.at(line)
                        .showing(new Evidence.Text(caption, writer.orElseThrow().call())))
                .orElse(failure);
    }

    private Optional<String> fieldBehind(@Nullable Member member) {
        if (!(member instanceof Method method)) {
            return member instanceof Field ? Optional.of(member.getName()) : Optional.empty();
        }
        // Apart from loading this, a getter reads one field and returns it.
        List<AbstractInsnNode> work = codeOf(method.getDeclaringClass().getName(), Build.keyOf(method))
                .filter(at -> at.getOpcode() > 0 && at.getOpcode() != Opcodes.ALOAD)
                .toList();
        return work.size() == 2 && work.get(0) instanceof FieldInsnNode read
                ? Optional.of(read.name)
                : Optional.empty();
    }

    private boolean changes(String owner, String method, String field, Set<String> visited) {
        return visited.add(owner + method)
                && codeOf(owner, method)
                        .anyMatch(at -> at instanceof MethodInsnNode call
                                ? changes(call.owner.replace('/', '.'), call.name + call.desc, field, visited)
                                : writes(at, field));
    }

    private static boolean writes(AbstractInsnNode instruction, String field) {
        return instruction instanceof FieldInsnNode use
                && use.name.equals(field)
                && (use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC);
    }

    private Stream<AbstractInsnNode> codeOf(String owner, String method) {
        return Stream.ofNullable(build.classes().get(owner))
                .flatMap(bytes -> ClassFiles.codeOf(bytes, method).stream());
    }
}

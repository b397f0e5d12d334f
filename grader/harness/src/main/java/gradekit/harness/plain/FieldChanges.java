package gradekit.harness.plain;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A method that reads fields may give a wrong value through no fault of its own. This finds the calls that changed them. */
final class FieldChanges {
    private final Build build;
    private final CallLog log;
    // The instructions of each of the student's methods, by its class, name and descriptor.
    private final Map<String, List<AbstractInsnNode>> code = new HashMap<>();

    FieldChanges(Build build, CallLog log) {
        this.build = build;
        this.log = log;
        build.classes()
                .forEach((owner, bytes) -> ClassFiles.parse(bytes)
                        .methods
                        .forEach(method -> code.put(
                                owner + "." + method.name + method.desc, List.of(method.instructions.toArray()))));
    }

    /** Adds the other methods that may be at fault. For a field or a getter, the failure moves to the last of them. */
    CheckFailure traceBack(CheckFailure failure, Member member) {
        List<FieldInsnNode> read = member instanceof Executable method ? fieldsReadBy(method) : List.of();
        if (read.isEmpty() && !(member instanceof Field)) {
            return failure;
        }
        Optional<String> hint = hintAbout(read, member);
        Map<SourceLine, String> changers = changersBefore(member);
        if (hint.isPresent() || changers.isEmpty()) {
            return hint.map(failure::hinting).orElse(failure);
        }
        List<String> lines = new ArrayList<>();
        changers.forEach((line, name) -> lines.add(name + ", at line " + line.number() + " of " + line.file()));
        if (!holdsOnlyAField(member) || !isAPlainValue(member)) {
            return failure.showing(new Evidence.Text(
                    "The mistake may also be in a method that changed the object before", String.join("\n", lines)));
        }
        String field = read.isEmpty() ? member.getName() : read.get(0).name;
        String caption =
                "The mistake is likely in a method that changes your field \"" + field + "\", or should change it";
        return failure.at(changers.keySet().iterator().next())
                .showing(new Evidence.Text(caption, String.join("\n", lines)));
    }

    private Optional<String> hintAbout(List<FieldInsnNode> read, Member member) {
        for (FieldInsnNode field : read) {
            if (!isEverSet(field.name)) {
                return Optional.of("Your field \"" + field.name
                        + "\" never gets a value. Where should it? If a parameter has the same name, write this."
                        + field.name + ".");
            }
        }
        boolean isShared = holdsOnlyAField(member)
                && !Modifier.isStatic(member.getModifiers())
                && read.stream().anyMatch(field -> field.getOpcode() == Opcodes.GETSTATIC);
        int objects = log.all(call -> call.member() instanceof Constructor<?> made
                        && made.getDeclaringClass() == member.getDeclaringClass())
                .size();
        return isShared && objects > 1
                ? Optional.of("Your field \"" + read.get(0).name
                        + "\" is static, so all objects share it. Should each have its own?")
                : Optional.empty();
    }

    // A test may set a field itself.
    private boolean isEverSet(String field) {
        return log.last(call -> call.member() instanceof Field used
                                && used.getName().equals(field))
                        .isPresent()
                || code.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(at -> at instanceof FieldInsnNode use && isWrite(use) && use.name.equals(field));
    }

    /** Returns the names of the other methods that the test has called and that change something, the latest first. */
    private Map<SourceLine, String> changersBefore(Member member) {
        Map<SourceLine, String> changers = new LinkedHashMap<>();
        List<CallLog.Entry> calls = log.all(call -> !member.equals(call.member()));
        for (int i = calls.size() - 1; i >= 0; i--) {
            if (calls.get(i).member() instanceof Executable called
                    && reachedFrom(called).anyMatch(FieldChanges::changesSomething)) {
                String name = called instanceof Constructor<?> ? "the constructor" : called.getName();
                build.declarationOf(called).ifPresent(line -> changers.putIfAbsent(line, name));
            }
        }
        return changers;
    }

    // An array or a list can be wrong from the start, in the very field that holds it.
    private static boolean isAPlainValue(Member member) {
        Class<?> type = member instanceof Method method ? method.getReturnType() : ((Field) member).getType();
        return type.isPrimitive() || Comparable.class.isAssignableFrom(type);
    }

    // Apart from loading this, a getter reads one field and returns it.
    private boolean holdsOnlyAField(Member member) {
        if (!(member instanceof Executable method)) {
            return true;
        }
        List<AbstractInsnNode> work = codeOf(method).stream()
                .filter(at -> at.getOpcode() > 0 && at.getOpcode() != Opcodes.ALOAD)
                .toList();
        return work.size() == 2 && work.get(0) instanceof FieldInsnNode;
    }

    private List<FieldInsnNode> fieldsReadBy(Executable method) {
        return reachedFrom(method)
                .filter(FieldInsnNode.class::isInstance)
                .map(FieldInsnNode.class::cast)
                .filter(use -> !isWrite(use) && build.classes().containsKey(use.owner.replace('/', '.')))
                .toList();
    }

    private static boolean changesSomething(AbstractInsnNode at) {
        boolean fillsAnArray = at.getOpcode() >= Opcodes.IASTORE && at.getOpcode() <= Opcodes.SASTORE;
        boolean changesACollection = at instanceof MethodInsnNode call
                && call.owner.startsWith("java/util/")
                && call.name.matches("(add|put|remove|set|clear|push|pop|poll|offer|sort|merge).*");
        return fillsAnArray || changesACollection || (at instanceof FieldInsnNode use && isWrite(use));
    }

    private static boolean isWrite(FieldInsnNode use) {
        return use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC;
    }

    /** Returns the instructions of a method, and of all the student's methods that it calls. */
    private Stream<AbstractInsnNode> reachedFrom(Executable method) {
        List<AbstractInsnNode> reached = new ArrayList<>(codeOf(method));
        Set<String> visited = new HashSet<>();
        for (int i = 0; i < reached.size(); i++) {
            if (reached.get(i) instanceof MethodInsnNode call) {
                String key = call.owner.replace('/', '.') + "." + call.name + call.desc;
                reached.addAll(visited.add(key) ? code.getOrDefault(key, List.of()) : List.of());
            }
        }
        return reached.stream();
    }

    private List<AbstractInsnNode> codeOf(Executable method) {
        return code.getOrDefault(method.getDeclaringClass().getName() + "." + Build.keyOf(method), List.of());
    }
}

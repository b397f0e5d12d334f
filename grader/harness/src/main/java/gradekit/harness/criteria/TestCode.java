package gradekit.harness.criteria;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.Source;
import gradekit.harness.guard.AllowList;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Hooks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A student's compiled tests. The usual guards see every call that they make, but JUnit also acts on their behalf, by
 * reflection and on other threads. This refuses or removes whatever would have it do more than call the student's code.
 */
final class TestCode {
    // JUnit makes an argument from a text with any constructor that takes one, even that of a file to write.
    private static final Pattern PLAIN_VALUE = Pattern.compile("(?!java).*|java\\.(math|time|util\\.function)\\.\\w+"
            + "|java\\.lang\\.(Object|String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Number)"
            + "|java\\.util\\.(Collection|List|Set|Map|Optional)");
    private static final Pattern VM_ERROR =
            Pattern.compile("Ljava/lang/(Throwable|(StackOverflow|OutOfMemory|VirtualMachine)?Error);");

    private final Build build;
    private final List<ClassNode> classes = new ArrayList<>();

    /** Vets the student's classes of a build, and changes them in place. */
    TestCode(Build build) {
        this.build = build;
        for (Map.Entry<String, byte[]> entry : build.classes().entrySet()) {
            if (!Source.isProvided(build.files().getOrDefault(entry.getKey(), ""))) {
                ClassNode node = new ClassNode();
                new ClassReader(entry.getValue()).accept(new ClassRemapper(node, new NameGuard()), 0);
                node.methods.forEach(TestCode::removeTimeout);
                ClassWriter writer = new ClassWriter(0);
                node.accept(writer);
                entry.setValue(writer.toByteArray());
                classes.add(node);
            }
        }
        classes.forEach(type -> type.methods.forEach(method -> vet(type, method)));
    }

    Build build() {
        return build;
    }

    List<String> classNames() {
        return classes.stream().map(type -> type.name.replace('/', '.')).toList();
    }

    /** Whether a test asserts something: itself, in a method that it calls, or after each test. */
    boolean asserts(String test) {
        Set<String> seen = new HashSet<>();
        return methods()
                .filter(method -> method.name.equals(test)
                        || annotation(method, "AfterEach").isPresent()
                        || annotation(method, "After").isPresent())
                .anyMatch(method -> asserts(method, seen));
    }

    private boolean asserts(MethodNode method, Set<String> seen) {
        if (annotation(method, "Test")
                .flatMap(test -> valueOf(test, "expected"))
                .isPresent()) {
            return true;
        }
        for (AbstractInsnNode step : method.instructions) {
            List<MethodNode> own = calledBy(step)
                    .flatMap(name -> methods().filter(other -> other.name.equals(name) && !name.equals("<init>")))
                    .toList();
            boolean asserted = own.isEmpty()
                    ? isAssertion(step)
                    : seen.add(own.get(0).name) && own.stream().anyMatch(helper -> asserts(helper, seen));
            if (asserted) {
                return true;
            }
        }
        return false;
    }

    private Stream<String> calledBy(AbstractInsnNode step) {
        if (step instanceof InvokeDynamicInsnNode lambda) {
            return Stream.of(lambda.bsmArgs)
                    .flatMap(argument -> argument instanceof Handle body ? Stream.of(body.getName()) : Stream.empty());
        }
        return step instanceof MethodInsnNode call && classes.stream().anyMatch(type -> type.name.equals(call.owner))
                ? Stream.of(call.name)
                : Stream.empty();
    }

    // An assertion about constants alone, such as assertTrue(true), says nothing of the program.
    private static boolean isAssertion(AbstractInsnNode step) {
        if (!(step instanceof MethodInsnNode call)) {
            return false;
        }
        if (call.name.equals("fail")
                || (call.name.equals("<init>") && call.getNext().getOpcode() == Opcodes.ATHROW)) {
            return true;
        }
        return call.name.startsWith("assert")
                && Stream.iterate(call.getPrevious(), Objects::nonNull, AbstractInsnNode::getPrevious)
                        .limit(Type.getArgumentCount(call.desc))
                        .anyMatch(
                                before -> before.getOpcode() < Opcodes.ACONST_NULL || before.getOpcode() > Opcodes.LDC);
    }

    private void vet(ClassNode type, MethodNode method) {
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            String name = parameter.getClassName().replace("[]", "");
            // The annotation that gives it arguments may be one of the student's own.
            if (method.visibleAnnotations != null && !PLAIN_VALUE.matcher(name).matches()) {
                throw refused("a parameter of the type " + name);
            }
        }
        annotation(method, "MethodSource").ifPresent(source -> {
            for (Object name : (List<?>) valueOf(source, "value").orElse(List.of(method.name))) {
                requireOwn(type, name.toString());
            }
        });
        if (type.visibleAnnotations != null
                && type.visibleAnnotations.stream().anyMatch(mark -> mark.desc.endsWith("/MethodSource;"))) {
            throw refused("@MethodSource on a type");
        }
        // assertThrows may catch a stack overflow where no guard sees it.
        for (AbstractInsnNode step : method.instructions) {
            if (step instanceof LdcInsnNode constant && constant.cst instanceof Type expected) {
                Hooks.caughtVmError |=
                        VM_ERROR.matcher(expected.getDescriptor()).matches();
            }
        }
    }

    private void requireOwn(ClassNode user, String factory) {
        String owner = factory.contains("#")
                ? StringUtils.substringBefore(factory, '#').replace('.', '/')
                : user.name;
        String name = factory.substring(factory.indexOf('#') + 1).replace("()", "");
        if (classes.stream()
                .filter(type -> type.name.equals(owner))
                .flatMap(type -> type.methods.stream())
                .noneMatch(method -> method.name.equals(name) && method.desc.startsWith("()"))) {
            throw refused("@MethodSource(\"" + factory + "\")");
        }
    }

    // JUnit 4 would run the test on another thread. The grader's own limits hold in its place.
    private static void removeTimeout(MethodNode method) {
        annotation(method, "Test")
                .filter(test -> valueOf(test, "timeout").isPresent())
                .ifPresent(test -> test.values.set(test.values.indexOf("timeout") + 1, 0L));
    }

    private Stream<MethodNode> methods() {
        return classes.stream().flatMap(type -> type.methods.stream());
    }

    private static Optional<AnnotationNode> annotation(MethodNode method, String name) {
        return Stream.ofNullable(method.visibleAnnotations)
                .flatMap(List::stream)
                .filter(mark -> mark.desc.startsWith("Lorg/junit/") && mark.desc.endsWith("/" + name + ";"))
                .findFirst();
    }

    private static Optional<Object> valueOf(AnnotationNode mark, String key) {
        return mark.values == null || !mark.values.contains(key)
                ? Optional.empty()
                : Optional.of(mark.values.get(mark.values.indexOf(key) + 1));
    }

    private static CheckFailure refused(String what) {
        return new CheckFailure(
                Verdict.FORBIDDEN_CALL,
                Failure.of("Your tests", "use " + what + ", which is not allowed here", "")
                        .hinting("Can you do without it? If you need it, ask your instructor."));
    }

    /** Refuses the parts of JUnit that are not allowed. {@code @Timeout} may stay, since it cannot be loaded here and so is ignored. */
    private static final class NameGuard extends Remapper {
        NameGuard() {
            super(Opcodes.ASM9);
        }

        @Override
        public String map(String internalName) {
            String name = internalName.replace('/', '.');
            if (name.matches("(org\\.junit|junit|org\\.hamcrest|org\\.opentest4j)\\..*")
                    && !name.startsWith("org.junit.jupiter.api.Timeout")
                    && !AllowList.isForTests(name)) {
                throw refused(name);
            }
            return internalName;
        }

        @Override
        public String mapMethodName(String owner, String name, String descriptor) {
            return name.equals("assertTimeoutPreemptively") ? "assertTimeout" : name;
        }
    }
}

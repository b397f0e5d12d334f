package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.Libraries;
import gradekit.harness.guard.GuardedClasses;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The suite's classes outside the package {@code suite}. Where they name a class of the solution, the student's is meant. */
public final class TestClasses {
    private final Map<String, byte[]> originals;
    private final ClassLoader parent;
    private final Map<String, Set<String>> mentions = new HashMap<>();
    private final Map<String, Set<String>> closures = new HashMap<>();
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final Set<String> studentTypes = new TreeSet<>();
    private final Set<String> interfaces = new HashSet<>();
    private final Set<String> withState = new HashSet<>();
    private final Set<String> called = new HashSet<>();
    private final Map<String, ClassNode> nodes = new HashMap<>();

    /** Takes class files by binary name, the names of the solution's classes, and the loader of all else that tests use. */
    public TestClasses(Map<String, byte[]> originals, Set<String> solutionClasses, ClassLoader parent) {
        this.originals = originals;
        this.parent = parent;
        originals.forEach(this::scan);
        mentions.values().stream()
                .flatMap(Set::stream)
                .filter(solutionClasses::contains)
                .forEach(studentTypes::add);
        originals.forEach((name, bytes) -> rewritten.put(name, TestRewriter.rewrite(bytes, this, Map.of())));
    }

    public Set<String> names() {
        return new TreeSet<>(originals.keySet());
    }

    /** Returns the student's top-level classes that any test uses. */
    public Set<String> studentClasses() {
        return topLevel(studentTypes);
    }

    /** Returns the student's top-level classes that one test class uses, itself or through helpers. */
    public Set<String> studentClassesOf(String testClass) {
        return topLevel(needs(testClass).stream().filter(studentTypes::contains).toList());
    }

    /** Returns all classes that a test class and its helpers name; and their texts, each after a quotation mark. */
    public Set<String> needs(String testClass) {
        return closures.computeIfAbsent(testClass, unused -> {
            Set<String> all = new TreeSet<>();
            Deque<String> open = new ArrayDeque<>(List.of(testClass));
            while (!open.isEmpty()) {
                String next = open.pop();
                if (all.add(next)) {
                    open.addAll(mentions.getOrDefault(next, Set.of()));
                }
            }
            return all;
        });
    }

    boolean keepsState(String testClass) {
        return withState.contains(testClass);
    }

    /** Loads the tests with no student at all, so that JUnit can list them. */
    public ClassLoader loadAlone() {
        return TestLoader.of(this, names(), null, Libraries.NONE, new HashMap<>());
    }

    /** Whether a test's method can fail by itself. One that only calls the JDK, as to put System.out back, cannot. */
    public boolean checksSomething(Method method) {
        ClassNode owner = nodes.get(Type.getInternalName(method.getDeclaringClass()));
        return owner == null
                || owner.methods.stream()
                        .filter(code -> code.name.equals(method.getName()))
                        .flatMap(code -> Stream.of(code.instructions.toArray()))
                        .anyMatch(at -> at.getOpcode() == Opcodes.ATHROW
                                || (at instanceof MethodInsnNode call && !call.owner.startsWith("java/")));
    }

    /** Whether a test class counts or collects something in its own fields, from one test or case to the next. */
    public boolean keepsTally(Class<?> type, boolean oneInstance) {
        ClassNode owner = nodes.get(Type.getInternalName(type));
        return owner != null
                && owner.methods.stream()
                        .anyMatch(
                                method -> !method.name.startsWith("<") && keepsTally(method, owner.name, oneInstance));
    }

    private static boolean keepsTally(MethodNode method, String owner, boolean oneInstance) {
        Set<String> readNumbers = new HashSet<>();
        boolean hasCollection = false;
        for (AbstractInsnNode at : method.instructions) {
            int opcode = at.getOpcode();
            if (at instanceof FieldInsnNode field
                    && field.owner.equals(owner)
                    && (oneInstance || opcode <= Opcodes.PUTSTATIC)) {
                boolean reads = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
                hasCollection |= reads && field.desc.startsWith("Ljava/util/");
                if (reads && field.desc.length() == 1) {
                    readNumbers.add(field.name);
                } else if (!reads && readNumbers.contains(field.name)) {
                    return true;
                }
            } else if (hasCollection
                    && at instanceof MethodInsnNode call
                    && call.owner.startsWith("java/util/")
                    && call.name.matches("add|put|.*[aA]nd(Get|Increment|Add)")) {
                return true;
            }
        }
        return false;
    }

    public ClassLoader parent() {
        return parent;
    }

    public boolean isTest(String name) {
        return originals.containsKey(name);
    }

    boolean isStudents(String name) {
        return studentTypes.contains(name);
    }

    boolean isUsedAsInterface(String name) {
        return interfaces.contains(name);
    }

    /** Returns the student's class from which a test's own class inherits a member; or else that class itself. */
    String ownerOf(String owner, String name, String descriptor) {
        String at = owner;
        for (ClassNode node = nodes.get(at); node != null; node = nodes.get(at)) {
            if (node.methods.stream().anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor))
                    || node.fields.stream().anyMatch(field -> field.name.equals(name))) {
                return owner;
            }
            at = node.superName;
        }
        return isStudents(at.replace('/', '.')) ? at : owner;
    }

    void recordCall(String nameAndDescriptor) {
        called.add(nameAndDescriptor);
    }

    /** Whether a test calls a method or constructor like this one. It is then no near miss for another. */
    boolean calls(Executable member) {
        return called.contains(Build.keyOf(member));
    }

    /** Returns a class file in which the given methods only fail. */
    byte[] bytesOf(String name, Map<String, String> unfit) {
        return unfit.isEmpty()
                ? requireNonNull(rewritten.get(name))
                : TestRewriter.rewrite(requireNonNull(originals.get(name)), this, unfit);
    }

    private static Set<String> topLevel(Collection<String> names) {
        return names.stream()
                .map(name -> StringUtils.substringBefore(name, '$'))
                .collect(toCollection(TreeSet::new));
    }

    private void scan(String name, byte[] bytes) {
        Set<String> found = new HashSet<>();
        ClassNode node = new ClassNode();
        Remapper collector = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String internalName) {
                found.add(internalName.replace('/', '.'));
                return internalName;
            }

            // A text may name a resource, or a helper as @MethodSource("Helper#cases") does.
            @Override
            public Object mapValue(Object value) {
                if (value instanceof String text) {
                    String helper = StringUtils.substringBefore(text, '#');
                    found.add(text.contains("#") && originals.containsKey(helper) ? helper : '"' + text);
                }
                return super.mapValue(value);
            }
        };
        new ClassReader(bytes).accept(new ClassRemapper(node, collector), 0);
        mentions.put(name, found);
        if (GuardedClasses.keepsState(node)) {
            withState.add(name);
        }
        nodes.put(node.name, node);
        Stream<String> lambdas = node.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .flatMap(at -> at instanceof InvokeDynamicInsnNode lambda
                        ? Stream.of(Type.getReturnType(lambda.desc).getClassName())
                        : Stream.empty());
        Stream.concat(node.interfaces.stream(), lambdas).forEach(type -> interfaces.add(type.replace('/', '.')));
    }
}

package gradekit.harness.guard;

import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Finds the member that a reference leads to, since the class named at a call site may only have inherited it. */
final class MemberResolver {

    // Reflection on the JDK is slow, and gives the same answers for every student.
    private static final Map<String, Map<String, Member>> JDK_MEMBERS = new HashMap<>();

    private final Map<String, ClassNode> own = new HashMap<>();
    private final AllowList allowList;
    private final Map<String, Member> refusedMembers = new HashMap<>();

    MemberResolver(Collection<byte[]> classes, AllowList allowList) {
        this.allowList = allowList;
        for (byte[] bytes : classes) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
            own.put(node.name, node);
        }
    }

    /** Whether a class is the student's or a library's, so that it is rewritten too. */
    boolean isOwn(String internalName) {
        return node(internalName).isPresent();
    }

    /** Returns the member to which {@link #refusal} has given this name. */
    Optional<Member> refusedAs(String name) {
        return Optional.ofNullable(refusedMembers.get(name));
    }

    /** Returns the JDK class that declares a method, if the student's classes do not. */
    Optional<String> declaringJdkClass(String owner, String name, String descriptor) {
        return jdkTargets(owner, name + descriptor).stream()
                .findFirst()
                .map(member -> Type.getInternalName(member.getDeclaringClass()));
    }

    /** Returns the name of the forbidden member that this reference can reach, if there is one. */
    Optional<String> refusal(String owner, String name, String descriptor) {
        String key = name + descriptor;
        List<Member> targets = new ArrayList<>(jdkTargets(owner, key));
        if (!isOwn(owner) && targets.isEmpty()) {
            return owner.startsWith("[") || allowList.opens(owner.replace('/', '.'))
                    ? Optional.empty()
                    : Optional.of(describe(owner.replace('/', '.'), name));
        }
        if (isOwn(owner) && (node(owner).orElseThrow().access & Opcodes.ACC_INTERFACE) != 0) {
            // A student's class can fulfil a student's interface with a method that it inherits from the JDK.
            own.keySet().forEach(type -> targets.addAll(jdkTargets(type, key)));
        }
        Optional<Member> refused =
                targets.stream().filter(member -> !allowList.allows(member)).findFirst();
        refused.ifPresent(member -> refusedMembers.put(describe(member), member));
        return refused.map(MemberResolver::describe);
    }

    private Optional<ClassNode> node(String internalName) {
        return Optional.ofNullable(own.get(internalName))
                .or(() -> allowList.libraries().header(internalName));
    }

    // The parameters matter: new Scanner(File) is refused, and new Scanner(InputStream) is not.
    private static String describe(Member member) {
        String owner = member.getDeclaringClass().getName();
        String signature = AllowList.signature(member).replace(",", ", ");
        return member instanceof Constructor<?>
                ? signature.replace("new(", "new " + owner + "(")
                : owner + "." + signature;
    }

    private static String describe(String className, String member) {
        return member.equals("<init>") ? "new " + className : className + "." + member;
    }

    private List<Member> jdkTargets(String owner, String key) {
        ClassNode node = node(owner).orElse(null);
        if (node == null) {
            return Stream.ofNullable(jdkMembers(owner).get(key)).toList();
        }
        if (node.methods.stream().anyMatch(method -> key.equals(method.name + method.desc))
                || node.fields.stream().anyMatch(field -> key.equals(field.name + field.desc))) {
            return List.of();
        }
        return Stream.concat(Stream.of(node.superName), node.interfaces.stream())
                .flatMap(parent -> jdkTargets(parent, key).stream())
                .toList();
    }

    // All members, inherited ones too, by name and descriptor. The nearest declaration wins.
    static Map<String, Member> jdkMembers(String internalName) {
        Map<String, Member> members = JDK_MEMBERS.get(internalName);
        if (members == null) {
            members = new HashMap<>();
            try {
                Class<?> type =
                        Class.forName(internalName.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
                declare(type, members);
            } catch (ClassNotFoundException e) {
                return Map.of();
            }
            JDK_MEMBERS.put(internalName, members);
        }
        return members;
    }

    private static void declare(Class<?> type, Map<String, Member> members) {
        Stream.of(type.getDeclaredMethods())
                .forEach(it -> members.put(it.getName() + Type.getMethodDescriptor(it), it));
        Stream.of(type.getDeclaredFields())
                .forEach(it -> members.put(it.getName() + Type.getDescriptor(it.getType()), it));
        Stream.of(type.getDeclaredConstructors())
                .forEach(it -> members.put("<init>" + Type.getConstructorDescriptor(it), it));
        Stream.concat(
                        Stream.ofNullable(type.isInterface() ? Object.class : type.getSuperclass()),
                        Stream.of(type.getInterfaces()))
                .forEach(parent -> jdkMembers(Type.getInternalName(parent)).forEach(members::putIfAbsent));
    }
}

package gradekit.harness.guard;

import gradekit.harness.compile.Build;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Finds the member that a reference leads to, since the class named at a call site may only have inherited it. */
final class MemberResolver {

    // Reflection on the JDK is slow, and gives the same answers for every student.
    private static final Map<String, Map<String, Member>> JDK_MEMBERS = new HashMap<>();

    final AllowList allowList;
    private final Map<String, ClassNode> own = new HashMap<>();
    private final Map<String, Member> refusedMembers = new HashMap<>();

    MemberResolver(List<ClassNode> classes, AllowList allowList) {
        this.allowList = allowList;
        classes.forEach(type -> own.put(type.name, type));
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
        ClassNode node = node(owner).orElse(null);
        String className = owner.replace('/', '.');
        if (node == null && targets.isEmpty() && !owner.startsWith("[") && !allowList.opens(className)) {
            return Optional.of(name.equals("<init>") ? "new " + className : className + "." + name);
        }
        if (node != null && Modifier.isInterface(node.access)) {
            // A student's class can fulfil a student's interface with a method that it inherits from the JDK.
            own.keySet().forEach(type -> targets.addAll(jdkTargets(type, key)));
        }
        for (Member member : targets) {
            if (!allowList.allows(member)) {
                refusedMembers.put(describe(member), member);
                return Optional.of(describe(member));
            }
        }
        return Optional.empty();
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

    private List<Member> jdkTargets(String owner, String key) {
        ClassNode node = node(owner).orElse(null);
        if (node == null) {
            Member member = jdkMembers(owner).get(key);
            return member == null ? List.of() : List.of(member);
        }
        if (node.methods.stream().anyMatch(method -> key.equals(method.name + method.desc))
                || node.fields.stream().anyMatch(field -> key.equals(field.name + field.desc))) {
            return List.of();
        }
        return Stream.concat(Stream.of(node.superName), node.interfaces.stream())
                .flatMap(parent -> jdkTargets(parent, key).stream())
                .toList();
    }

    /** Returns a JDK class's members, inherited ones too, by name and descriptor. The nearest declaration wins. */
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
        Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .forEach(member -> members.put(Build.keyOf(member), member));
        for (Field field : type.getDeclaredFields()) {
            members.put(field.getName() + Type.getDescriptor(field.getType()), field);
        }
        Stream.concat(
                        Stream.ofNullable(type.isInterface() ? Object.class : type.getSuperclass()),
                        Stream.of(type.getInterfaces()))
                .forEach(parent -> jdkMembers(Type.getInternalName(parent)).forEach(members::putIfAbsent));
    }
}

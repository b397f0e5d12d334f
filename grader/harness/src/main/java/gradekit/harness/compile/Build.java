package gradekit.harness.compile;

import static java.util.Objects.requireNonNull;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * One exercise, compiled.
 *
 * @param className the binary name of the exercise's class
 * @param classes the class files, by binary name
 * @param files for each class, the path of its source
 * @param brokenDriver why the files that may hold {@code main} were left out, if they were
 * @param absent why each of the exercise's classes that is not here is not, by its simple name
 */
public record Build(
        String className,
        Map<String, byte[]> classes,
        Map<String, String> files,
        List<Source> sources,
        List<String> notes,
        @Nullable Failure brokenDriver,
        Map<String, CheckFailure> absent) {

    /** Describes classes that something else has compiled. */
    public static Build of(String className, Map<String, byte[]> classes, Map<String, String> files) {
        return new Build(className, classes, files, List.of(), List.of(), null, Map.of());
    }

    /** Returns the same program with other class files of the same names. */
    public Build withClasses(Map<String, byte[]> others) {
        return new Build(className, others, files, sources, notes, brokenDriver, absent);
    }

    /** Fails with the reason, if one of the exercise's classes is missing or does not compile. */
    public void require(String simpleName) {
        if (absent.containsKey(simpleName)) {
            throw absent.get(simpleName);
        }
    }

    /** Returns a member's name and descriptor, as a class file has them. */
    public static String keyOf(Executable member) {
        return member instanceof Method method
                ? method.getName() + Type.getMethodDescriptor(method)
                : "<init>" + Type.getConstructorDescriptor((Constructor<?>) member);
    }

    /** Returns the line on which the student has declared a method or constructor. */
    public Optional<SourceLine> declarationOf(Member member) {
        String owner = member.getDeclaringClass().getName();
        if (!classes.containsKey(owner) || member instanceof Field) {
            return Optional.empty();
        }
        String key = keyOf((Executable) member);
        Pattern header = Pattern.compile("\\b"
                + Pattern.quote(
                        member instanceof Method
                                ? member.getName()
                                : member.getDeclaringClass().getSimpleName())
                + "\\s*\\(");
        // A class file knows only the lines of statements. The header is the last before them that has the name.
        int first = ClassFiles.codeOf(classes.get(owner), key).stream()
                .flatMap(instruction ->
                        instruction instanceof LineNumberNode number ? Stream.of(number.line) : Stream.empty())
                .findFirst()
                .orElse(0);
        return sources.stream()
                .filter(source -> source.path().equals(files.get(owner)) && !Source.isProvided(source.path()))
                .flatMap(source -> header.matcher(source.text()).results().map(found -> source.lineAt(found.start())))
                .filter(line -> line.number() <= first && line.number() > first - 10)
                .reduce((earlier, later) -> later);
    }

    /** Gives top-level classes other names. The rest of each one's package moves with it, so that they stay in reach. */
    Build renamed(Map<String, String> names) {
        if (names.entrySet().stream().allMatch(name -> name.getKey().equals(name.getValue()))) {
            return this;
        }
        Map<String, String> packages = new HashMap<>();
        names.forEach((from, to) -> packages.putIfAbsent(packageOf(from), packageOf(to)));
        Map<String, String> newNames = new HashMap<>();
        for (String name : classes.keySet()) {
            String top = StringUtils.substringBefore(name, '$');
            String inNewPackage =
                    packages.getOrDefault(packageOf(top), packageOf(top)) + ExerciseClasses.simpleName(top);
            newNames.put(name, names.getOrDefault(top, inNewPackage) + name.substring(top.length()));
        }
        Map<String, String> internalNames = new HashMap<>();
        newNames.forEach((from, to) -> internalNames.put(from.replace('.', '/'), to.replace('.', '/')));
        Remapper remapper = new SimpleRemapper(Opcodes.ASM9, internalNames);
        Build moved = new Build(
                newNames.getOrDefault(className, className),
                new TreeMap<>(),
                new HashMap<>(),
                sources,
                notes,
                brokenDriver,
                absent);
        newNames.forEach((from, to) -> {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(classes.get(from)).accept(new ClassRemapper(writer, remapper), 0);
            moved.classes.put(to, writer.toByteArray());
            moved.files.put(to, requireNonNull(files.get(from)));
        });
        return moved;
    }

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }
}

package gradekit.harness.compile;

import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * What a course adds to the class path of students' programs: its jars, and the solution's resources. Their classes are
 * loaded and guarded together with the student's own.
 */
public final class Libraries {
    public static final Libraries NONE = new Libraries(List.of(), Map.of());

    /** The files of the test frameworks that the kit brings itself. A course's own copies of them are never used. */
    public static final Pattern FRAMEWORKS = Pattern.compile("(org/junit/(?!contrib)|junit/|org/opentest4j/"
            + "|org/apiguardian/|org/hamcrest/(?!junit)|org/assertj/core/|org/jspecify/"
            + "|uk/org/webcompere/systemstubs/(?!rules)).*");

    private static final Pattern RESERVED = Pattern.compile("(java|gradekit|META-INF)/.*|module-info.class");

    private final List<Path> paths;
    private final Map<String, byte[]> files;
    private final Map<String, ClassNode> headers = new HashMap<>();

    private Libraries(List<Path> paths, Map<String, byte[]> files) {
        this.paths = paths;
        this.files = files;
    }

    /** Reads jars and folders. As on a class path, the first file of each name counts. */
    public static Libraries read(List<Path> paths) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Path path : paths) {
            FileTree.read(path).forEach(files::putIfAbsent);
        }
        files.keySet().removeIf(FRAMEWORKS.asMatchPredicate().or(RESERVED.asMatchPredicate()));
        return new Libraries(paths, files);
    }

    public List<Path> paths() {
        return paths;
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    public Optional<byte[]> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    public Optional<byte[]> classFile(String className) {
        return file(className.replace('.', '/') + ".class");
    }

    List<String> classNames() {
        return files.keySet().stream()
                .filter(path -> path.endsWith(".class"))
                .map(path -> path.replace(".class", "").replace('/', '.'))
                .toList();
    }

    /** Returns a class without its code. */
    public Optional<ClassNode> header(String internalName) {
        return classFile(internalName)
                .map(bytes -> headers.computeIfAbsent(internalName, unused -> {
                    ClassNode node = new ClassNode();
                    new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
                    return node;
                }));
    }

    /** Returns the files that are no classes, by path. */
    public Map<String, byte[]> resources() {
        Map<String, byte[]> resources = new HashMap<>(files);
        resources.keySet().removeIf(path -> path.endsWith(".class"));
        return resources;
    }
}

package gradekit.cli.create;

import static java.util.function.Predicate.not;

import com.sun.source.tree.ClassTree;
import gradekit.cli.course.OutputPaths;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's Maven, Gradle, Eclipse, IntelliJ or flat project, without what its tools have made.
 *
 * @param others the paths of its files that are no Java sources
 */
record Project(Path root, List<JavaFile> sources, List<JavaFile> tests, List<String> others) {
    private static final int MOST_FILES = 5000;
    private static final Set<String> MADE_BY_TOOLS =
            Set.of("target", "build", "out", "bin", "dist", "gradle", "node_modules", "__MACOSX");

    /** Reads a project, apart from another one that may lie inside it. */
    static Project read(Path root, @Nullable Path without) throws IOException {
        if (!Files.isDirectory(root)) {
            throw new BadInput(root + " is not a folder. Name the project's folder; unpack it first if it is a zip.");
        }
        List<String> paths = new ArrayList<>();
        list(root, "", paths);
        if (without != null && Files.exists(without)) {
            Path inner = without.toRealPath();
            Path outer = root.toRealPath();
            paths.removeIf(
                    path -> inner.startsWith(outer) && outer.resolve(path).startsWith(inner));
        }
        List<Source> java = new ArrayList<>();
        for (String path : paths) {
            if (path.endsWith(".java") && !path.endsWith("-info.java")) {
                java.add(new Source(path, TextFile.read(root.resolve(path), "source")));
            }
        }
        if (java.isEmpty()) {
            throw new BadInput(root + " holds no .java file. Name the folder of a Java project.");
        }
        List<JavaFile> files = JavaFile.parse(java);
        requireOneOfEachClass(root, files);
        List<JavaFile> tests = files.stream().filter(JavaFile::isForTests).toList();
        List<JavaFile> sources =
                files.stream().filter(not(JavaFile::isForTests)).toList();
        paths.removeIf(path -> path.endsWith(".java") || path.endsWith(".class"));
        return new Project(root, sources, tests, paths);
    }

    byte[] bytes(String path) {
        return TextFile.bytes(root.resolve(path), "file");
    }

    /** Returns a file's text, or nothing if the project has no such file. */
    String text(String path) {
        return Files.isRegularFile(root.resolve(path)) ? TextFile.decode(bytes(path)) : "";
    }

    /** Whether any of its code, the tests included, uses one of these names. */
    boolean usesAny(Set<String> names) {
        return javaFiles().anyMatch(file -> file.usesAny(names));
    }

    Stream<JavaFile> javaFiles() {
        return Stream.concat(sources.stream(), tests.stream());
    }

    // Below src, a folder called build or out is a package.
    private static void list(Path root, String folder, List<String> paths) throws IOException {
        for (Path entry : OutputPaths.entries(root.resolve(folder))) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".")) {
                continue;
            }
            if (Files.isRegularFile(entry)) {
                paths.add(folder + name);
            } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                    && (folder.contains("src/") || !MADE_BY_TOOLS.contains(name))) {
                list(root, folder + name + "/", paths);
            }
            if (paths.size() > MOST_FILES) {
                throw new BadInput(root + " holds more than " + MOST_FILES
                        + " files. Name the folder of one assignment's project.");
            }
        }
    }

    private static void requireOneOfEachClass(Path root, List<JavaFile> files) {
        Map<String, JavaFile> declaring = new HashMap<>();
        for (JavaFile file : files) {
            for (ClassTree type : file.types()) {
                JavaFile other = declaring.put(file.qualifiedName(type), file);
                if (other != null) {
                    throw new BadInput("The class " + type.getSimpleName() + " is in both "
                            + root.resolve(other.source().path()) + " and "
                            + root.resolve(file.source().path())
                            + ". Name a folder that holds one version of it."
                            + " If the other is the starter, name its folder with --starter.");
                }
            }
        }
    }
}

package trees;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles {@code starter/} or {@code solution/} together with the starter's practice tests. */
final class Tree {

    private static final Path KIT =
            Path.of(System.getProperty("basedir", "."), "..").toAbsolutePath();

    private Tree() {}

    static ClassLoader compile(String name, Path into) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-d", into.toString(), "-proc:none", "-cp", System.getProperty("java.class.path")));
        for (String folder : List.of(name + "/src/main/java", "starter/src/test/java")) {
            classNames(folder)
                    .forEach(className -> arguments.add(KIT.resolve(folder)
                            .resolve(className.replace('.', '/') + ".java")
                            .toString()));
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        // The tree that Maven compiled is on the class path too, so these classes must come first.
        return new URLClassLoader(new URL[] {into.toUri().toURL()}, Tree.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String className, boolean resolve) throws ClassNotFoundException {
                if (findResource(className.replace('.', '/') + ".class") == null) {
                    return super.loadClass(className, resolve);
                }
                return findLoadedClass(className) != null ? findLoadedClass(className) : findClass(className);
            }
        };
    }

    static List<String> classNames(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(KIT.resolve(folder))) {
            return files.map(file -> KIT.resolve(folder).relativize(file).toString())
                    .filter(path -> path.endsWith(".java"))
                    .map(path -> path.replace(".java", "").replace(File.separatorChar, '.'))
                    .sorted()
                    .toList();
        }
    }
}

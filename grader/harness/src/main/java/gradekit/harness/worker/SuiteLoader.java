package gradekit.harness.worker;

import gradekit.harness.compile.Libraries;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads what all runs of a suite share: its libraries, its resources, and its classes in the package {@code suite}. */
final class SuiteLoader extends URLClassLoader {
    static final String SHARED_PACKAGE = "suite.";

    private final Map<String, byte[]> files = new HashMap<>();
    private final Path copies = Path.of(System.getProperty("java.io.tmpdir"), "resources-" + UUID.randomUUID());

    SuiteLoader(SuiteFiles suite, Libraries libraries) throws MalformedURLException {
        super(new URL[0], SuiteLoader.class.getClassLoader());
        files.putAll(libraries.resources());
        files.putAll(suite.files());
        for (String jar : suite.testLibraries()) {
            addURL(Path.of(jar).toUri().toURL());
        }
        for (Path library : libraries.paths()) {
            addURL(library.toUri().toURL());
        }
    }

    // These come first, since an update may have left an earlier release's compiled suite among the grader's jars.
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = name.startsWith(SHARED_PACKAGE) ? files.get(name.replace('.', '/') + ".class") : null;
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        byte[] bytes = files.get(name);
        return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
    }

    // A test that asks where a resource is may hand that path to the student's code. So it gets a new copy, in the
    // temporary folder, where programs may use files.
    @Override
    public @Nullable URL findResource(String name) {
        String folder = name.isEmpty() || name.endsWith("/") ? name : name + "/";
        List<String> paths = files.keySet().stream()
                .filter(path -> !path.endsWith(".class") && (path.equals(name) || path.startsWith(folder)))
                .toList();
        try {
            for (String path : paths) {
                Files.createDirectories(copies.resolve(path).getParent());
                Files.write(copies.resolve(path), files.get(path));
            }
            return paths.isEmpty()
                    ? super.findResource(name)
                    : copies.resolve(name).toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        Stream<URL> own = files.containsKey(name) ? Stream.ofNullable(findResource(name)) : Stream.empty();
        return Collections.enumeration(Stream.concat(own, Collections.list(super.findResources(name)).stream())
                .toList());
    }
}

package gradekit.harness.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The class files of the JDK and of some libraries, and no others. Each compilation asks for the same packages, so their listings are kept. */
final class JdkFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final Pattern LOCAL = Pattern.compile("\\$\\d");

    private final Map<Listing, Iterable<JavaFileObject>> listings = new HashMap<>();
    private final IdentityHashMap<JavaFileObject, String> names = new IdentityHashMap<>();

    private record Listing(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

    JdkFiles(JavaCompiler compiler, List<Path> libraries) {
        super(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
        try {
            fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
            fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean hasLocation(Location location) {
        return location != StandardLocation.SOURCE_PATH && super.hasLocation(location);
    }

    // Otherwise each compilation searches the grader's own jars for plugins.
    @Override
    public ClassLoader getClassLoader(Location location) {
        return ClassLoader.getPlatformClassLoader();
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        Listing key = new Listing(location, packageName, Set.copyOf(kinds), recurse);
        Iterable<JavaFileObject> known = listings.get(key);
        if (known != null) {
            return known;
        }
        List<JavaFileObject> files = new ArrayList<>();
        for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
            String name = super.inferBinaryName(location, file);
            // No source can name an anonymous or local class.
            if (!LOCAL.matcher(name).find()) {
                names.put(file, name);
                files.add(file);
            }
        }
        if (!files.isEmpty()) {
            listings.put(key, files);
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        String known = names.get(file);
        return known != null ? known : super.inferBinaryName(location, file);
    }
}

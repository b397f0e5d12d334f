package gradekit.harness.input;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads all files in a folder or a jar. */
public final class FileTree {
    private FileTree() {}

    /** Returns the files by their relative paths, with slashes. A folder that is not there has none. */
    public static Map<String, byte[]> read(Path root) throws IOException {
        if (Files.isRegularFile(root)) {
            return readJar(root);
        }
        Map<String, byte[]> files = new TreeMap<>();
        if (Files.isDirectory(root)) {
            try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    files.put(nameIn(root, file), Files.readAllBytes(file));
                }
            }
        }
        // Editors and file managers leave hidden files behind.
        files.keySet().removeIf(path -> ("/" + path).contains("/."));
        return files;
    }

    public static String nameIn(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** Opens a jar, or says what to do about a file that is none. */
    public static ZipFile openJar(Path jar) {
        try {
            return new ZipFile(jar.toFile());
        } catch (IOException e) {
            throw new BadInput(jar + " cannot be read as a jar. Download or build it again, or remove it.");
        }
    }

    private static Map<String, byte[]> readJar(Path jar) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile zip = openJar(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return files;
    }
}

package gradekit.cli.review;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;

/** Files that are all written before any takes its place, so that a full disk leaves everything as it was. */
final class PendingFiles implements Closeable {
    private final Map<Path, Path> targets = new LinkedHashMap<>();

    // A name that starts with a dot is not read, so a draft that a crash leaves behind does no harm.
    void write(Path file, byte[] contents) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft = Files.createDirectories(target.getParent()).resolve("." + target.getFileName() + ".draft");
        targets.put(draft, target);
        Files.write(draft, contents, CREATE, TRUNCATE_EXISTING, SYNC);
    }

    void moveIntoPlace() throws IOException {
        for (Map.Entry<Path, Path> file : targets.entrySet()) {
            Files.move(file.getKey(), file.getValue(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    @Override
    public void close() throws IOException {
        for (Path draft : targets.keySet()) {
            Files.deleteIfExists(draft);
        }
    }
}

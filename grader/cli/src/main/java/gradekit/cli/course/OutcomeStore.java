package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What running code has found, each under a key of all that it depends on. It is only a cache: an entry that is missing
 * or damaged is worked out again.
 */
public final class OutcomeStore {
    private final Path folder;
    private final String context;
    private final Set<String> used = ConcurrentHashMap.newKeySet();
    private final Map<String, Object> waiting = new HashMap<>();
    private volatile boolean writable;

    /** The context is what all entries depend on, such as the kit and the JDK. */
    public OutcomeStore(Path out, String context) {
        this.folder = folderIn(out);
        this.context = context;
        this.writable = isIn(out);
    }

    public static boolean isIn(Path out) {
        return Files.isDirectory(folderIn(out));
    }

    public String keyOf(Object question) {
        try {
            return DigestUtils.sha256Hex(context + Wire.JSON.writeValueAsString(question));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> Optional<T> read(String key, Class<T> type) {
        // Reading to the end makes gzip compare its checksum.
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(key)), 8192)) {
            if (!key.equals(new String(in.readNBytes(key.length()), UTF_8))) {
                return Optional.empty();
            }
            T value = Wire.JSON.readValue(in.readAllBytes(), type);
            used.add(key);
            return Optional.of(value);
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    public void write(String key, Object value) {
        if (!writable) {
            waiting.put(key, value);
            return;
        }
        try {
            Path draft = folder.resolve("draft-" + UUID.randomUUID());
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(draft))) {
                out.write(key.getBytes(UTF_8));
                out.write(Wire.JSON.writeValueAsBytes(value));
            }
            Files.move(draft, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
            used.add(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A new store writes nothing until this is called, so that a run which is refused leaves no folder behind. */
    public void startWriting() throws IOException {
        Files.createDirectories(folder);
        writable = true;
        waiting.forEach(this::write);
        waiting.clear();
    }

    /** Deletes the entries that this run has not needed. */
    public void removeUnused() throws IOException {
        for (Path entry : OutputPaths.entries(folder)) {
            if (!used.contains(String.valueOf(entry.getFileName()))) {
                Files.deleteIfExists(entry);
            }
        }
    }

    private static Path folderIn(Path out) {
        return out.resolve(OutputPaths.OWN).resolve("outcomes");
    }
}

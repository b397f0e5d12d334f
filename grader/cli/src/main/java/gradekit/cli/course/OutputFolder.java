package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.score.Fingerprint;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Writes each file whole or not at all, and only where no file of anyone else's stands. A journal holds the fingerprint
 * of everything that the grader wrote; it is written before the file, so that a run can be cut off at any moment.
 */
public final class OutputFolder implements Closeable {

    private static final String OWN = OutputPaths.OWN;
    // The review page holds the folder for a moment after each change.
    private static final int MOST_WAITS = 100;

    private final Path root;
    private final Path journalFile;
    private final FileChannel lock;
    private final Set<String> journal = new HashSet<>();
    private final Map<String, String> kept = new TreeMap<>();
    // Reading a file back is most of the work of a rerun, so each is read once.
    private final Map<String, String> onDisk = new HashMap<>();

    private OutputFolder(Path root, FileChannel lock) throws IOException {
        this.root = root;
        this.lock = lock;
        this.journalFile = root.resolve(OWN).resolve("written");
        if (Files.exists(journalFile)) {
            journal.addAll(
                    TextFile.decode(Files.readAllBytes(journalFile)).lines().toList());
        }
    }

    /** Takes the folder for this run alone. */
    public static OutputFolder claim(Path root) throws IOException {
        return claim(root, true);
    }

    /** Does the same for a caller that may prefer to try again later, and not wait. */
    public static OutputFolder claim(Path root, boolean wait) throws IOException {
        FileChannel lock;
        try {
            Files.createDirectories(root.resolve(OWN));
            lock = FileChannel.open(root.resolve(OWN).resolve("lock"), CREATE, WRITE);
        } catch (FileSystemException e) {
            throw new BadInput("Cannot write into " + root + ". Choose another folder with --out.");
        }
        for (int waits = 0; !tryLock(lock); waits++) {
            if (!wait || waits == MOST_WAITS) {
                lock.close();
                throw new BadInput(
                        "Another run is writing into " + root + ". Wait for it, or choose another folder with --out.");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
        return new OutputFolder(root, lock);
    }

    /** Refuses, before any work is done, if one of these files is somebody else's. */
    public synchronized void requireFree(Collection<String> paths) throws IOException {
        for (String path : paths) {
            if (Files.exists(root.resolve(path), LinkOption.NOFOLLOW_LINKS) && !isOurs(path)) {
                throw new BadInput(
                        root.resolve(path) + " is in the way: the grader did not write it, or it was edited since."
                                + (path.equals("review.csv")
                                        ? " Move it into adjustments/."
                                        : " Move it, or choose another folder with --out."));
            }
        }
    }

    /** Whether the journal is gone or cut short. It lists the students' reports last, so a cut loses one of those. */
    public synchronized boolean hasLostItsJournal() throws IOException {
        Set<String> listed = journal.stream().map(OutputFolder::pathOf).collect(toSet());
        return OutputPaths.studentsIn(root).stream()
                .flatMap(student ->
                        Stream.of(OutputPaths.html(student), OutputPaths.text(student), OutputPaths.json(student)))
                .anyMatch(path -> !listed.contains(path) && Files.exists(root.resolve(path)));
    }

    /** Moves all earlier reports into a new folder, because without the journal nobody can tell which were edited. */
    public synchronized Path setReportsAside() throws IOException {
        Path aside = Files.createTempDirectory(root.resolve(OWN), "earlier-");
        for (Path entry : OutputPaths.entries(root)) {
            if (OutputPaths.isWrittenByARun(entry)) {
                Files.move(entry, aside.resolve(entry.getFileName()));
            }
        }
        return aside;
    }

    public void write(String path, String text) throws IOException {
        write(path, text.getBytes(UTF_8));
    }

    public synchronized void write(String path, byte[] bytes) throws IOException {
        requireFree(List.of(path));
        String entry = Fingerprint.of(bytes) + " " + path;
        if (journal.add(entry)) {
            // The line end goes first, in case a full disk cut the last line short.
            Files.writeString(journalFile, "\n" + entry, CREATE, APPEND);
        }
        if (!entry.equals(onDisk.get(path)) || !Files.exists(root.resolve(path))) {
            replace(root.resolve(path), bytes);
        }
        onDisk.put(path, entry);
        kept.put(path, entry);
    }

    /** Writes one of the grader's own records, whatever stands there. */
    synchronized void writeRecord(String path, byte[] bytes) throws IOException {
        replace(root.resolve(path), bytes);
    }

    /** Reads a file that an earlier run wrote, if it is unchanged. */
    public synchronized Optional<byte[]> read(String path) throws IOException {
        return isOurs(path) ? Optional.of(Files.readAllBytes(root.resolve(path))) : Optional.empty();
    }

    /** Deletes those of the grader's own, unchanged files that this run did not write and that match. */
    public synchronized List<String> removeStale(Predicate<String> candidates) throws IOException {
        List<String> removed = new ArrayList<>();
        Set<String> earlier = journal.stream()
                .map(OutputFolder::pathOf)
                .filter(path -> !kept.containsKey(path))
                .collect(toCollection(TreeSet::new));
        for (String path : earlier) {
            if (candidates.test(path) && isOurs(path)) {
                Files.delete(root.resolve(path));
                removeEmptyParents(root.resolve(path));
                removed.add(path);
            }
        }
        // A file that this run has left alone keeps its entries.
        Stream<String> others = journal.stream()
                .filter(entry ->
                        !kept.containsKey(pathOf(entry)) && !entry.isEmpty() && !candidates.test(pathOf(entry)));
        replace(
                journalFile,
                Stream.concat(kept.values().stream(), others)
                        .sorted(comparing((String entry) -> pathOf(entry).startsWith("students/"))
                                .thenComparing(entry -> entry))
                        .collect(joining("\n"))
                        .getBytes(UTF_8));
        return removed;
    }

    public Path root() {
        return root;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisJvm) {
            return false;
        }
    }

    private boolean isOurs(String path) throws IOException {
        Path file = root.resolve(path);
        return !path.isEmpty()
                && file.normalize().toAbsolutePath().startsWith(root.normalize().toAbsolutePath())
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && journal.contains(entryOnDisk(path));
    }

    private String entryOnDisk(String path) throws IOException {
        // The class's files are read each time, since staff may be editing one while the run goes on.
        if (!onDisk.containsKey(path) || !path.contains("/")) {
            onDisk.put(path, Fingerprint.of(Files.readAllBytes(root.resolve(path))) + " " + path);
        }
        return requireNonNull(onDisk.get(path));
    }

    private static String pathOf(String entry) {
        return entry.substring(entry.indexOf(' ') + 1);
    }

    private void replace(Path file, byte[] bytes) throws IOException {
        Path draft = root.resolve(OWN).resolve("draft");
        try {
            Files.write(draft, bytes);
            if (Zips.isScript(bytes)) {
                draft.toFile().setExecutable(true, false);
            }
            Files.createDirectories(file.getParent());
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void removeEmptyParents(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !folder.equals(root) && PathUtils.isEmptyDirectory(folder)) {
            Files.delete(folder);
            removeEmptyParents(folder);
        }
    }
}

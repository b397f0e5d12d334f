package gradekit.harness.run;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.MemberUse;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The working folder of a check, and the only place where a student's code may use files. Java cannot change its
 * working folder, so the JVM is started in one of its own, which is emptied for each check.
 */
public final class WorkFolder {
    /** Names the folder that holds {@code work}, in which the JVM was started, and {@code tmp}. */
    public static final String PROPERTY = "gradekit.scratch";

    static final int MOST_MB = 16;
    private static final int BYTES_FOR_AN_ENTRY = 4096;
    private static final int STEPS_FOR_A_PATH = 1000;
    private static final Set<String> REMOVING = Set.of("delete", "deleteIfExists", "renameTo", "move", "copy");

    // Without the property, this JVM runs in somebody's real folder, which must never be emptied.
    private final List<Path> roots = Stream.ofNullable(System.getProperty(PROPERTY))
            .flatMap(scratch -> Stream.of(Path.of(scratch, "work"), Path.of(scratch, "tmp")))
            .toList();
    private final Set<AutoCloseable> opened = Collections.newSetFromMap(new WeakHashMap<>());
    private final StepMeter meter;
    private @Nullable Map<String, byte[]> files;
    private volatile boolean used;

    WorkFolder(StepMeter meter) {
        this.meter = meter;
    }

    /** Sets the data files that each check starts with. */
    public void provide(Map<String, byte[]> data) {
        files = data;
    }

    /** Leaves nothing but the data files. */
    public void reset() {
        if (files == null || roots.isEmpty()) {
            return;
        }
        try {
            closeFiles();
            empty(roots.get(0));
            Files.createDirectories(roots.get(1));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = roots.get(0).resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
        } catch (IOException e) {
            throw new CheckFailure(
                    Verdict.GRADER_FAULT, Failure.of("The grader", "could not set up a working folder: " + e, ""));
        }
    }

    /** Removes all that this student has left behind. */
    void clear() {
        closeFiles();
        try {
            for (Path root : files == null ? List.<Path>of() : roots) {
                empty(root);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Uses a file class for the student's code, unless a path leads outside. */
    @Nullable
    Object use(MemberUse site, Object[] all) throws Throwable {
        // A File or a Path is only a name, until something is done with it.
        boolean onlyNames = site.owner().startsWith("java/nio/file/Path")
                || (site.owner().equals("java/io/File")
                        && site.name().matches("<init>|get[NPA].*|to.*|equals|hashCode|compareTo|isAbsolute"));
        for (int i = 0; i < all.length && !onlyNames; i++) {
            if (all[i] instanceof File
                    || all[i] instanceof Path
                    || (i == 0 && site.isConstructor() && all[i] instanceof String)) {
                requireInside(all[i], REMOVING.contains(site.name()));
            }
        }
        Object result =
                MemberUse.use(site.inJdk().orElseThrow(), site.hasReceiver() ? all[0] : null, site.arguments(all));
        used |= !onlyNames;
        if (result instanceof AutoCloseable file && !site.owner().equals("java/io/DataOutputStream")) {
            opened.add(file);
        }
        return result;
    }

    /** May be called from any thread. */
    boolean isOverfull() {
        return used && roots.stream().mapToLong(root -> size(root.toFile())).sum() > (long) MOST_MB << 20;
    }

    // A student's own subclass of File is always refused, since it could name one path here and open another.
    private void requireInside(Object name, boolean removing) {
        meter.charge(STEPS_FOR_A_PATH);
        boolean own = GuardedClasses.isStudents(name.getClass());
        String text = own ? name.getClass().getName() : name.toString();
        Path path = Path.of(text).toAbsolutePath().normalize();
        if (own || roots.stream().noneMatch(root -> path.startsWith(root) && !(removing && path.equals(root)))) {
            throw meter.stop(Stop.Reason.OUTSIDE_FOLDER, text);
        }
    }

    private void closeFiles() {
        used = false;
        for (AutoCloseable file : List.copyOf(opened)) {
            try {
                file.close();
            } catch (Exception notNeededAnyMore) {
                // The folder is emptied next, so nothing is lost.
            }
        }
        opened.clear();
    }

    private static long size(File file) {
        return BYTES_FOR_AN_ENTRY
                + file.length()
                + Stream.of(requireNonNullElse(file.listFiles(), new File[0]))
                        .mapToLong(WorkFolder::size)
                        .sum();
    }

    /** Deletes all that is in a folder. */
    public static void empty(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(Files.createDirectories(folder))) {
            for (Path path : paths.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}

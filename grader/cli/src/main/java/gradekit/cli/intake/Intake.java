package gradekit.cli.intake;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Settings;
import gradekit.harness.input.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a class from a single submission, and divides a class into students. */
public record Intake(Path path, Intake.Shape shape, Intake.Downloads downloads, List<String> skipped) {

    private static final Set<String> PROJECT_MARKS = Set.of("src", "pom.xml");

    /** What the user said the path is. */
    public enum Shape {
        GUESS,
        SINGLE,
        CLASS
    }

    /** Divides entries among students, if they are named as an LMS names them. */
    public interface Downloads {
        Optional<Batch> recognise(List<FileNode> entries, Closeable source) throws IOException;
    }

    /** Reads the top of the path. The output folder, if it lies there, is no student. */
    public static Batch open(Path path, Shape shape, Path out, Downloads downloads) throws IOException {
        List<String> skipped = new ArrayList<>();
        Batch batch = new Intake(path, shape, downloads, skipped)
                .open(out.toFile().getCanonicalFile().toPath());
        List<String> remarks = batch.origin() == Origin.Local.SINGLE
                ? List.of()
                : Stream.concat(batch.remarks().stream(), skipped.stream().distinct())
                        .toList();
        return new Batch(batch.origin(), batch.submissions(), remarks, batch.source());
    }

    private Batch open(Path out) throws IOException {
        if (!Files.exists(path)) {
            throw new BadInput(path + " does not exist. Give a class folder, a zip or one submission.");
        }
        Path real = path.toRealPath();
        FileNode top = FileNode.of(real);
        if (shape == Shape.SINGLE || FileNames.isSource(top)) {
            return single(path, () -> {});
        }
        if (top instanceof FileNode.Folder folder) {
            boolean inside = out.startsWith(real);
            String taken = inside
                    ? FileNode.of(real.resolve(real.relativize(out).getName(0))).name()
                    : "";
            Batch batch = divide(
                    visible(folder.children().get().stream()
                            .filter(it -> !it.name().equals(taken))
                            .toList()),
                    () -> {});
            if (inside
                    && batch.origin() != Origin.Local.SINGLE
                    && !(real.equals(out.getParent()) && OutputPaths.isFitForReports(out))) {
                throw new BadInput("The reports would be written into " + path.resolve(taken)
                        + ", which may be a student's folder. Choose another folder with --out.");
            }
            return batch;
        }
        Archive archive = openClass(path, top);
        try {
            Optional<Batch> download = downloads.recognise(visible(archive.children()), archive);
            return download.isPresent() ? download.get() : divide(unwrapped(visible(archive.children())), archive);
        } catch (BadInput e) {
            archive.close();
            throw e;
        }
    }

    private static Archive openClass(Path path, FileNode top) {
        try {
            if (top instanceof FileNode.File file) {
                return Archive.open(file, ReadLimit.forClass(), false);
            }
        } catch (ReadLimit.Exceeded e) {
            throw new BadInput(
                    path + " was not opened, because " + e.getMessage() + ". Unpack it, and grade the folder.");
        } catch (IOException notAnArchive) {
            throw notReadable(path);
        }
        throw notReadable(path);
    }

    private static BadInput notReadable(Path path) {
        return new BadInput(
                path
                        + " is not a folder, a .java file, or a whole zip or tar.gz. Download it again, or unpack it and grade the folder.");
    }

    private Batch divide(List<FileNode> entries, Closeable source) throws IOException {
        for (List<FileNode> level : List.of(entries, unwrapped(entries))) {
            Optional<Batch> download = downloads.recognise(level, source);
            if (download.isPresent()) {
                return download.get();
            }
        }
        if (shape == Shape.GUESS && isProject(entries)) {
            requireNoStudentsBeside(path, entries);
            return single(path, source);
        }
        List<String> remarks = new ArrayList<>();
        List<Submission> submissions = new ArrayList<>();
        Origin origin = holdsRepositories(entries) ? Origin.Local.REPOSITORIES : Origin.Local.FOLDER;
        for (FileNode entry : entries) {
            if (entry.mayHoldWork()) {
                submissions.add(Submission.named(entry));
            } else {
                remarks.add(entry.name() + " is not a submission, and was passed over.");
            }
        }
        if (submissions.isEmpty()) {
            throw new BadInput(path + " holds no submissions. A class has one folder or zip for each student.");
        }
        return new Batch(origin, FolderIds.distinct(submissions, remarks), remarks, source);
    }

    private static Batch single(Path path, Closeable source) throws IOException {
        return new Batch(Origin.Local.SINGLE, List.of(Submission.of(path)), List.of(), source);
    }

    private static boolean holdsRepositories(List<FileNode> entries) {
        try {
            return entries.stream().findFirst().orElse(null) instanceof FileNode.Folder first
                    && first.children().get().stream()
                            .anyMatch(child -> child.name().equals(".git"));
        } catch (IOException reportedForThatStudent) {
            return false;
        }
    }

    private static boolean isProject(List<FileNode> entries) {
        return entries.stream().anyMatch(entry -> FileNames.isSource(entry) || PROJECT_MARKS.contains(entry.name()));
    }

    private static void requireNoStudentsBeside(Path path, List<FileNode> entries) {
        if (entries.stream().anyMatch(entry -> PROJECT_MARKS.contains(entry.name()))) {
            return;
        }
        for (FileNode entry : entries) {
            boolean container =
                    entry instanceof FileNode.Folder || (FileNames.isArchive(entry) && !FileNames.isJar(entry));
            if (container
                    && !SourceCollector.collect(List.of(entry), Settings.DEFAULT)
                            .sources()
                            .isEmpty()) {
                throw new BadInput(path + " has loose .java files, and more sources in " + entry.name()
                        + ". Add --single if it is one submission, or --class if each entry is a student.");
            }
        }
    }

    // Zipping a folder usually puts that folder at the top of the archive.
    private List<FileNode> unwrapped(List<FileNode> entries) throws IOException {
        return entries.size() == 1
                        && entries.get(0) instanceof FileNode.Folder wrapper
                        && !PROJECT_MARKS.contains(wrapper.name())
                ? visible(wrapper.children().get())
                : entries;
    }

    private List<FileNode> visible(List<FileNode> entries) {
        List<FileNode> kept = new ArrayList<>();
        for (FileNode entry : entries) {
            if (!FileNames.isClutter(entry) && !entry.holdsReports()) {
                kept.add(entry);
            } else if (entry instanceof FileNode.Folder && !entry.name().equals("__MACOSX")) {
                skipped.add("The folder " + entry.name() + " was passed over, as "
                        + (entry.holdsReports()
                                ? "the reports of another run."
                                : "a tool's own. If it is a student's, rename it."));
            }
        }
        return kept;
    }
}

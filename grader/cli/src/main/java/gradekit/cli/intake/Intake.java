package gradekit.cli.intake;

import gradekit.cli.course.OutputPaths;
import gradekit.harness.input.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells a class from a single submission, and divides a class into students. */
public final class Intake {

    private static final Set<String> PROJECT_MARKS = Set.of("src", "pom.xml");

    private final Path path;
    private final Shape shape;
    private final Downloads downloads;
    private final Set<String> skipped = new LinkedHashSet<>();
    private Closeable source = () -> {};

    /** What the user said the path is. */
    public enum Shape {
        GUESS,
        SINGLE,
        CLASS
    }

    /** Divides entries among students, if they are named as an LMS names them. */
    public interface Downloads {
        Optional<Batch> recognise(List<FileNode> entries) throws IOException;
    }

    private Intake(Path path, Shape shape, Downloads downloads) {
        this.path = path;
        this.shape = shape;
        this.downloads = downloads;
    }

    /** Finds the students, and leaves their files unread. The output folder, if it lies among them, is no student. */
    public static Batch open(Path path, Shape shape, Path out, Downloads downloads) throws IOException {
        if (!Files.exists(path)) {
            throw new BadInput(path + " does not exist. Give a class folder, a zip or one submission.");
        }
        Intake intake = new Intake(path, shape, downloads);
        FileNode top = FileNode.of(path.toRealPath());
        if (shape == Shape.SINGLE || FileNames.isSource(top)) {
            return intake.single();
        }
        return top instanceof FileNode.Folder folder
                ? intake.readFolder(folder, out.toFile().getCanonicalFile().toPath())
                : intake.readArchive(top);
    }

    private Batch readFolder(FileNode.Folder folder, Path out) throws IOException {
        Path real = path.toRealPath();
        List<FileNode> entries = new ArrayList<>(folder.children().get());
        if (!out.startsWith(real)) {
            return divide(visible(entries));
        }
        String taken =
                FileNode.of(real.resolve(real.relativize(out).getName(0))).name();
        entries.removeIf(entry -> entry.name().equals(taken));
        Batch batch = divide(visible(entries));
        if (!batch.isSingle() && !(real.equals(out.getParent()) && OutputPaths.isFitForReports(out))) {
            throw new BadInput("The reports would be written into " + path.resolve(taken)
                    + ", which may be a student's folder. Choose another folder with --out.");
        }
        return batch;
    }

    private Batch readArchive(FileNode top) throws IOException {
        Archive archive = openArchive(top);
        source = archive;
        try {
            List<FileNode> entries = visible(archive.children());
            Optional<Batch> download = downloads.recognise(entries);
            return download.isPresent() ? completed(download.get()) : divide(unwrapped(entries));
        } catch (BadInput e) {
            archive.close();
            throw e;
        }
    }

    private Archive openArchive(FileNode top) {
        try {
            if (top instanceof FileNode.File file) {
                return Archive.open(file, ReadLimit.forClass(), false);
            }
        } catch (ReadLimit.Exceeded e) {
            throw new BadInput(
                    path + " was not opened, because " + e.getMessage() + ". Unpack it, and grade the folder.");
        } catch (IOException notAnArchive) {
            // It gets the same message as anything else that cannot be read.
        }
        throw new BadInput(path + " is not a folder, a .java file, or a whole zip or tar.gz."
                + " Download it again, or unpack it and grade the folder.");
    }

    private Batch divide(List<FileNode> entries) throws IOException {
        for (List<FileNode> level : List.of(entries, unwrapped(entries))) {
            Optional<Batch> download = downloads.recognise(level);
            if (download.isPresent()) {
                return completed(download.get());
            }
        }
        if (shape == Shape.GUESS && isProject(entries)) {
            return single();
        }
        List<String> remarks = new ArrayList<>();
        List<Submission> submissions = new ArrayList<>();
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
        Origin origin = entries.get(0).child(".git").isPresent() ? Origin.Local.REPOSITORIES : Origin.Local.FOLDER;
        return completed(new Batch(origin, submissions, remarks, source));
    }

    /** Gives each student of a class an id of their own, and adds the remarks on skipped folders. */
    private Batch completed(Batch found) {
        List<String> remarks = new ArrayList<>(found.remarks());
        List<Submission> submissions = FolderIds.distinct(found.submissions(), remarks);
        remarks.addAll(skipped);
        return new Batch(found.origin(), submissions, remarks, source);
    }

    private Batch single() throws IOException {
        return new Batch(Origin.Local.SINGLE, List.of(Submission.of(path)), List.of(), source);
    }

    /** Whether the entries are one student's. Refuses to guess if loose sources lie beside folders with more. */
    private boolean isProject(List<FileNode> entries) {
        if (entries.stream().anyMatch(entry -> PROJECT_MARKS.contains(entry.name()))) {
            return true;
        }
        if (entries.stream().noneMatch(FileNames::isSource)) {
            return false;
        }
        for (FileNode entry : entries) {
            boolean container =
                    entry instanceof FileNode.Folder || (FileNames.isArchive(entry) && !FileNames.isJar(entry));
            if (container && !Submission.named(entry).read().sources().isEmpty()) {
                throw new BadInput(path + " has loose .java files, and more sources in " + entry.name()
                        + ". Add --single if it is one submission, or --class if each entry is a student.");
            }
        }
        return true;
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
                String as = entry.holdsReports()
                        ? "the reports of another run."
                        : "a tool's own. If it is a student's, rename it.";
                skipped.add("The folder " + entry.name() + " was passed over, as " + as);
            }
        }
        return kept;
    }
}

package gradekit.cli.intake;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A file or a folder, on disk or in an archive. */
public sealed interface FileNode {

    String name();

    /** A file. It has a path only if it is on disk. */
    record File(String name, @Nullable Path path, IOSupplier<InputStream> content) implements FileNode {}

    record Folder(String name, IOSupplier<List<FileNode>> children) implements FileNode {}

    /** A symbolic link, a device or the like. It is never followed or opened. */
    record Link(String name) implements FileNode {}

    /** An archive's entry whose path leads out of its folder. */
    record Escape(String name) implements FileNode {}

    /** Whether a student's answer could be in it. */
    default boolean mayHoldWork() {
        return this instanceof Folder
                || FileNames.isArchive(this)
                || FileNames.isSource(this)
                || FileNames.isUnreadable(this);
    }

    /** Whether it is the output folder of some run. */
    default boolean holdsReports() {
        return !FileNames.isClutter(this)
                && child(".gradekit").flatMap(own -> own.child("ledger.json")).isPresent();
    }

    /** Finds an entry of this folder. If it cannot be listed, that is reported when its student's turn comes. */
    default Optional<FileNode> child(String name) {
        try {
            List<FileNode> children =
                    this instanceof Folder folder ? folder.children().get() : List.of();
            return children.stream().filter(child -> child.name().equals(name)).findFirst();
        } catch (IOException reportedLater) {
            return Optional.empty();
        }
    }

    static FileNode of(Path path) {
        String name = Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return new Folder(name, () -> {
                try (Stream<Path> children = Files.list(path)) {
                    return children.map(FileNode::of)
                            .sorted(comparing(FileNode::name))
                            .toList();
                }
            });
        }
        return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                ? new File(name, path, () -> Files.newInputStream(path))
                : new Link(name);
    }
}

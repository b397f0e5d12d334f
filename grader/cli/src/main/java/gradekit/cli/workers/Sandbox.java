package gradekit.cli.workers;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Bubblewrap around a worker: no network, no other process, and no files but the JDK's, the kit's jars and the course's libraries. */
public final class Sandbox {

    /** Whether to use bubblewrap where it works, to insist on it, or to do without. */
    public enum Mode {
        AUTO,
        REQUIRE,
        OFF
    }

    /** The one place where a worker can write. It is in memory, and goes with the worker. */
    static final String SCRATCH = "/gradekit-scratch";

    private Sandbox() {}

    static List<String> prefix(List<Path> readable) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "bwrap",
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev"));
        for (String name : List.of("/usr/lib", "/usr/lib64", "/lib", "/lib64")) {
            Path path = Path.of(name);
            if (Files.isSymbolicLink(path)) {
                command.addAll(List.of("--symlink", Files.readSymbolicLink(path).toString(), name));
            } else if (Files.isDirectory(path)) {
                bind(command, path);
            }
        }
        // Debian's and Fedora's JDKs keep their settings in /etc.
        try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), "{java*,ld.so.cache}")) {
            settings.forEach(path -> bind(command, path));
        }
        readable.forEach(path -> bind(command, path));
        command.addAll(List.of(
                "--tmpfs",
                SCRATCH,
                "--dir",
                SCRATCH + "/work",
                "--dir",
                SCRATCH + "/tmp",
                "--chdir",
                SCRATCH + "/work"));
        command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
        return command;
    }

    private static void bind(List<String> command, Path path) {
        command.addAll(List.of("--ro-bind", path.toString(), path.toString()));
    }
}

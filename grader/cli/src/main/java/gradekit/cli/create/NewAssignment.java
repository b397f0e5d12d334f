package gradekit.cli.create;

import static java.util.Objects.requireNonNull;

import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/**
 * An assignment that is ready to be written.
 *
 * @param files by their paths in its folder
 * @param remarks what to tell the instructor about it
 */
public record NewAssignment(Map<String, byte[]> files, List<String> remarks) {
    private static final List<String> EXAMPLE = List.of(
            "docs/counter.md",
            "solution/src/main/java/Counter.java",
            "starter/src/main/java/Counter.java",
            "tests/rubric.toml",
            "tests/samples/wrong.toml",
            "tests/src/test/java/CountTest.java",
            "tests/src/test/java/LimitTest.java");

    public static NewAssignment example() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String path : EXAMPLE) {
            files.put(path, IOUtils.toByteArray(requireNonNull(NewAssignment.class.getResource("example/" + path))));
        }
        return new NewAssignment(
                files,
                List.of("It holds a small example. Replace its solution, starter, tests and handout with your own."));
    }

    /** Writes all files, or none if one of them is there already. */
    public void writeTo(Path folder) throws IOException {
        for (String path : files.keySet()) {
            for (Path at = folder.resolve(path); at != null; at = at.getParent()) {
                if (Files.exists(at, LinkOption.NOFOLLOW_LINKS) && (at.endsWith(path) || !Files.isDirectory(at))) {
                    throw new BadInput(at + " is there already, so nothing was written. Name a new folder.");
                }
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
    }
}

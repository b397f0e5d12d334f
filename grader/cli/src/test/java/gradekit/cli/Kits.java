package gradekit.cli;

import gradekit.cli.grading.Assignment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** The kits that tests run on. Only tests with the tag "shipped" may expect anything of the repository's exercises. */
public final class Kits {
    public static final Assignment SHIPPED = Assignment.locate();
    static final Path RELEASED = SHIPPED.home().resolve("grader/cli/src/test/released");

    /** Today's grader with the small kit that never changes. */
    public static final Assignment SMALL =
            small(SHIPPED.lib().resolveSibling("small-kit" + System.getProperty("test.fork", "")), Map.of());

    private Kits() {}

    /** Builds the small kit in a folder, with some files added or replaced. */
    static Assignment small(Path home, Map<String, String> changes) {
        try {
            FileUtils.deleteDirectory(home.toFile());
            FileUtils.copyDirectory(RELEASED.resolve("kit").toFile(), home.toFile());
            for (String tree : List.of("solution", "starter")) {
                Files.move(home.resolve(tree), home.resolve("java"));
                FileUtils.moveDirectoryToDirectory(
                        home.resolve("java").toFile(),
                        home.resolve(tree + "/src/main").toFile(),
                        true);
            }
            Files.move(home.resolve("tests/src"), home.resolve("java"));
            FileUtils.moveDirectoryToDirectory(
                    home.resolve("java").toFile(),
                    home.resolve("tests/src/test").toFile(),
                    true);
            changes.forEach((path, text) -> Fixtures.write(home.resolve(path), text));
            return built(home);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds a kit from Maven projects, each with a starter and a piece of a rubric. */
    static Assignment ofProjects(Path home, List<Path> projects) throws IOException {
        StringBuilder rubric = new StringBuilder("[slips]\n");
        for (Path project : projects) {
            for (Map.Entry<String, String> move : Map.of(
                            "project/src/main",
                            "solution/src/main",
                            "project/src/test",
                            "tests/src/test",
                            "starter",
                            "starter/src/main/java")
                    .entrySet()) {
                FileUtils.copyDirectory(
                        project.resolve(move.getKey()).toFile(),
                        home.resolve(move.getValue()).toFile());
            }
            FileUtils.copyToDirectory(
                    FileUtils.listFiles(project.resolve("project").toFile(), new String[] {"txt"}, false),
                    home.resolve("tests/data").toFile());
            rubric.append(Files.readString(project.resolve("rubric.toml")));
        }
        Fixtures.write(home.resolve("tests/rubric.toml"), rubric);
        return built(home);
    }

    /** Returns today's grader with the assignment in a folder. */
    public static Assignment built(Path home) {
        return new Assignment(home, SHIPPED.lib());
    }
}

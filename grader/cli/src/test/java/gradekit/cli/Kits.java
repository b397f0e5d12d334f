package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Kit;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The kits that tests run on. Only tests with the tag "shipped" may expect anything of the repository's exercises. */
public final class Kits {
    public static final Kit SHIPPED = Kit.locate();
    static final Path RELEASED = SHIPPED.home().resolve("grader/cli/src/test/released");

    /** Today's grader with the small kit that never changes. */
    public static final Kit SMALL =
            small(SHIPPED.lib().resolveSibling("small-kit" + System.getProperty("test.fork", "")), Map.of());

    private Kits() {}

    /** Builds the small kit in a folder, with some files added or replaced. */
    static Kit small(Path home, Map<String, String> changes) {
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
            changes.forEach((path, text) -> Fixtures.write(home.resolve(path), text));
            return built(home);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds a kit from Maven projects, each with a starter and a piece of a rubric, as the manual says to. */
    static Kit ofProjects(Path home, List<Path> projects) throws IOException {
        StringBuilder rubric = new StringBuilder("[slips]\n");
        for (Path project : projects) {
            for (Map.Entry<String, String> move : Map.of(
                            "src/main",
                            "solution/src/main",
                            "src/test",
                            "tests/src/test",
                            "starter",
                            "starter/src/main/java")
                    .entrySet()) {
                FileUtils.copyDirectory(
                        project.resolve(move.getKey()).toFile(),
                        home.resolve(move.getValue()).toFile());
            }
            FileUtils.copyToDirectory(
                    FileUtils.listFiles(project.toFile(), new String[] {"txt"}, false),
                    home.resolve("tests/data").toFile());
            rubric.append(Files.readString(project.resolve("rubric.toml")));
        }
        Fixtures.write(home.resolve("tests/rubric.toml"), rubric);
        return built(home);
    }

    private static Kit built(Path home) {
        try {
            Files.createDirectories(home.resolve("docs"));
            FileUtils.copyDirectory(SHIPPED.lib().toFile(), home.resolve("lib").toFile());
            Files.copy(SHIPPED.home().resolve("grade.sh"), home.resolve("grade.sh"));
            Path jar = home.resolve("lib/gradekit-suite.jar");
            Files.delete(jar);
            Path classes = home.resolve("classes");
            Path solution = home.resolve("solution-classes");
            run(
                    "javac",
                    Stream.concat(
                            Stream.of("-d", solution, "-proc:none"),
                            FileUtils.listFiles(home.resolve("solution").toFile(), null, true).stream()));
            Stream<Object> options = Stream.of(
                    "-d",
                    classes,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path") + File.pathSeparator + solution);
            run(
                    "javac",
                    Stream.concat(
                            options,
                            FileUtils.listFiles(home.resolve("tests/src").toFile(), null, true).stream()));
            run("jar", Stream.of("cf", jar, "-C", classes, "."));
            return new Kit(home, home.resolve("lib"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void run(String tool, Stream<Object> arguments) {
        String[] words = arguments.map(Object::toString).toArray(String[]::new);
        assertThat(java.util.spi.ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }
}

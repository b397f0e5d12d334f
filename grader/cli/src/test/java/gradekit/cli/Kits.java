package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Kit;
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
    public static final Kit SMALL = small(SHIPPED.lib().resolveSibling("small-kit"), Map.of());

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
            FileUtils.copyDirectory(SHIPPED.lib().toFile(), home.resolve("lib").toFile());
            Files.copy(SHIPPED.home().resolve("grade.sh"), home.resolve("grade.sh"));
            changes.forEach((path, text) -> Fixtures.write(home.resolve(path), text));
            Path jar = home.resolve("lib/gradekit-suite.jar");
            Files.delete(jar);
            Path classes = home.resolve("classes");
            Stream<Object> options =
                    Stream.of("-d", classes, "-proc:none", "-cp", System.getProperty("java.class.path"));
            run(
                    "javac",
                    Stream.concat(
                            options,
                            FileUtils.listFiles(home.resolve("tests/src").toFile(), null, true).stream()));
            run("jar", Stream.of("cf", jar, "-C", classes, "suite"));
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

package gradekit.cli.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.grading.Kit;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Collects the files of a zip. */
final class Bundle {

    private final Map<String, byte[]> files = new TreeMap<>();

    Map<String, byte[]> files() {
        return files;
    }

    void text(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** Adds all that the grader needs for a rubric, besides its jars and the rubric itself. */
    void supplies(String prefix, Kit kit, Rubric rubric) throws IOException {
        for (Exercise exercise : rubric.exercises()) {
            kit.provided(exercise).forEach(it -> text(prefix + "starter/src/main/java/" + it.path(), it.text()));
            kit.supplies(exercise).files().forEach((name, bytes) -> files.put(prefix + Kit.DATA + "/" + name, bytes));
        }
    }

    /** Adds one of this package's templates, with each {@code @KEY@} filled in. */
    void template(String path, String resource, Map<String, String> values) throws IOException {
        try (InputStream in = requireNonNull(Bundle.class.getResourceAsStream(resource), resource)) {
            String text = new String(in.readAllBytes(), UTF_8);
            for (Map.Entry<String, String> value : values.entrySet()) {
                text = text.replace("@" + value.getKey() + "@", value.getValue());
            }
            text(path, text);
        }
    }

    /** Adds the files below a folder whose relative paths pass the test. */
    void folder(String prefix, Path folder, Predicate<String> wanted) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder + " is missing. Run this in a full copy of the kit.");
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(it -> Files.isRegularFile(it, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
                if (wanted.test(path)) {
                    files.put(prefix + path, Files.readAllBytes(file));
                }
            }
        }
    }
}

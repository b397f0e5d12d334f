package gradekit.cli.grading;

import gradekit.cli.intake.Submission;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where the kit is.
 *
 * @param home holds {@code tests/rubric.toml}
 * @param lib holds the jars
 */
public record Kit(Path home, Path lib) {
    /** Lists the checks that do not count, in a copy of the kit that has no solution to try them on. */
    public static final String SKIPPED = "tests/skipped.txt";

    /** Returns the kit that {@code grade.sh} names. */
    public static Kit locate() {
        Path home = Path.of(System.getProperty("gradekit.home", "."));
        return new Kit(
                home,
                Path.of(System.getProperty("gradekit.lib", home.resolve("lib").toString())));
    }

    public Path rubric() {
        return home.resolve("tests/rubric.toml");
    }

    /** Reads {@code solution} or {@code starter}. */
    public SubmittedFiles tree(String name) throws IOException {
        Path sources = home.resolve(name + "/src/main/java");
        if (!Files.isDirectory(sources)) {
            throw new BadInput(sources + " is missing. Run this in a full copy of the kit.");
        }
        return Submission.of(sources).read();
    }
}

package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.Layout;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.Wanted;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Where the kit is.
 *
 * @param home holds {@code tests/rubric.toml}
 * @param lib holds the jars
 */
public record Kit(Path home, Path lib) {
    /** Lists the checks that do not count, in a copy of the kit that has no solution to try them on. */
    public static final String SKIPPED = "tests/skipped.txt";

    public static final String DATA = "tests/data";
    /** In a handout, lists the members that the hidden checks look for. */
    public static final String SIGNATURES = "tests/signatures.json";

    public record Signatures(Map<String, List<Wanted>> byExercise) {}

    /** Returns the kit that {@code grade.sh} names. */
    public static Kit locate() {
        Path home = Path.of(System.getProperty("gradekit.home", "."));
        return new Kit(
                home,
                Path.of(System.getProperty("gradekit.lib", home.resolve("lib").toString())));
    }

    /** Returns a text that changes with the grader, the suite, their libraries and the JDK. */
    String fingerprint() throws IOException {
        StringBuilder all = new StringBuilder(Runtime.version() + " " + System.getProperty("java.vendor"));
        for (Path jar : Layout.entries(lib).stream()
                .filter(it -> it.toString().endsWith(".jar"))
                .toList()) {
            String name = String.valueOf(jar.getFileName());
            all.append(name)
                    .append(name.startsWith("gradekit") ? Fingerprint.of(Files.readAllBytes(jar)) : Files.size(jar));
        }
        return Fingerprint.of(all.toString().getBytes(UTF_8));
    }

    public Path rubric() {
        return home.resolve("tests/rubric.toml");
    }

    /** Reads what the instructor adds to each student's work on an exercise. */
    public Job.Supplies supplies(Exercise exercise) throws IOException {
        Path list = home.resolve(SIGNATURES);
        Map<String, List<Wanted>> signatures =
                Files.exists(list) ? Wire.JSON.readValue(list.toFile(), Signatures.class).byExercise : Map.of();
        return new Job.Supplies(
                provided(exercise).stream().map(Source::provided).toList(),
                exercise.readFiles(home.resolve(DATA)),
                signatures.getOrDefault(exercise.id(), List.of()));
    }

    public List<Source> provided(Exercise exercise) throws IOException {
        List<Source> provided = new ArrayList<>();
        for (String name : exercise.provided()) {
            List<Source> found = tree("starter").sources().stream()
                    .filter(it -> ("/starter/src/main/java/" + it.path()).endsWith("/" + name))
                    .toList();
            if (found.size() != 1) {
                throw new BadInput(
                        "The exercise " + exercise.id() + " provides " + name + ", but starter/src/main/java has "
                                + (found.isEmpty()
                                        ? "no such file. Put it there, or correct the rubric."
                                        : "several. Name it with its folder."));
            }
            provided.add(found.get(0));
        }
        return provided;
    }

    /** Returns the sources of {@code solution} or {@code starter}; none in a kit that lacks it. */
    public List<Source> sourcesOf(String name) throws IOException {
        return Files.isDirectory(home.resolve(name + "/src/main/java"))
                ? tree(name).sources()
                : List.of();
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

package gradekit.cli.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.PackedSuite;
import gradekit.harness.input.FileTree;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Collects the files of a zip. */
final class PackedFiles {

    private final Map<String, byte[]> files = new TreeMap<>();

    Map<String, byte[]> files() {
        return files;
    }

    void text(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** Adds the grader's own jars, those that pass the test. */
    void grader(String prefix, Assignment assignment, Predicate<String> wanted) throws IOException {
        for (Path jar : OutputPaths.entries(assignment.lib())) {
            String name = String.valueOf(jar.getFileName());
            // An update may have left the compiled suite of an earlier release there.
            if (name.endsWith(".jar") && !name.equals("gradekit-suite.jar") && wanted.test(name)) {
                files.put(prefix + name, Files.readAllBytes(jar));
            }
        }
    }

    /** Adds PMD to the grader's jars, if one of these criteria needs it. It is large. */
    void pmd(String prefix, Assignment assignment, List<Rubric.Criterion> criteria) throws IOException {
        if (criteria.stream().anyMatch(criterion -> !criterion.style().isEmpty())) {
            folder(prefix + "pmd/", assignment.lib().resolve("pmd"), path -> true);
        }
    }

    /** Adds an assignment that can be graded with no solution, but for its rubric, its hidden data and its test libraries. */
    void addAssignment(
            String prefix, Assignment assignment, Rubric rubric, Map<String, byte[]> suite, PackedSuite packed)
            throws IOException {
        files.put(prefix + PackedSuite.SUITE, Zips.of(suite));
        files.put(prefix + PackedSuite.FILE, Wire.JSON.writeValueAsBytes(packed));
        jars(prefix, assignment, Assignment.LIBRARIES);
        folder(prefix + Assignment.RESOURCES + "/", assignment.home().resolve(Assignment.RESOURCES), path -> true);
        for (Exercise exercise : rubric.exercises()) {
            assignment.provided(exercise).forEach(it -> text(prefix + "starter/src/main/java/" + it.path(), it.text()));
            add(
                    prefix + Assignment.DATA + "/",
                    exercise.readFiles(assignment.home().resolve(Assignment.DATA)));
        }
    }

    /** Adds the jars in one of the assignment's folders, and returns their paths in it. */
    List<String> jars(String prefix, Assignment assignment, String folder) throws IOException {
        List<String> paths = new ArrayList<>();
        for (Path jar : assignment.jarsIn(folder)) {
            paths.add(folder + "/" + jar.getFileName());
            files.put(prefix + folder + "/" + jar.getFileName(), Files.readAllBytes(jar));
        }
        return paths;
    }

    void add(String prefix, Map<String, byte[]> more) {
        more.forEach((path, bytes) -> files.put(prefix + path, bytes));
    }

    /** Adds one of this package's templates, with each {@code @KEY@} filled in. */
    void template(String path, String resource, Map<String, String> values) throws IOException {
        try (InputStream in = requireNonNull(PackedFiles.class.getResourceAsStream(resource), resource)) {
            String text = new String(in.readAllBytes(), UTF_8);
            for (Map.Entry<String, String> value : values.entrySet()) {
                text = text.replace("@" + value.getKey() + "@", value.getValue());
            }
            text(path, text);
        }
    }

    /** Adds the files below a folder, if there is one, whose relative paths pass the test. */
    void folder(String prefix, Path folder, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> found = FileTree.read(folder);
        found.keySet().removeIf(wanted.negate());
        add(prefix, found);
    }
}

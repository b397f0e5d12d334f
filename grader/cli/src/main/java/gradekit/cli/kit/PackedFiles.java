package gradekit.cli.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.PackedSuite;
import gradekit.harness.compile.Source;
import gradekit.harness.input.FileTree;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;

/** The files of a handout or an autograder, by their paths in its zip. */
final class PackedFiles {
    private final Assignment assignment;
    private final Map<String, byte[]> files = new TreeMap<>();

    PackedFiles(Assignment assignment) {
        this.assignment = assignment;
    }

    Map<String, byte[]> files() {
        return files;
    }

    void addText(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    void addFile(String path, Path file) throws IOException {
        files.put(path, Files.readAllBytes(file));
    }

    /** Adds those of the grader's jars that are wanted. PMD is large, so it is added only if a criterion needs it. */
    void addGrader(String prefix, Rubric rubric, Predicate<String> wanted) throws IOException {
        for (Path jar : OutputPaths.entries(assignment.lib())) {
            String name = String.valueOf(jar.getFileName());
            // An update may have left the compiled suite of an earlier release there.
            if (name.endsWith(".jar") && !name.equals("gradekit-suite.jar") && wanted.test(name)) {
                addFile(prefix + name, jar);
            }
        }
        if (rubric.criteria().stream().anyMatch(criterion -> !criterion.style().isEmpty())) {
            addAll(prefix + "pmd/", FileTree.read(assignment.lib().resolve("pmd")));
        }
    }

    /** Adds what it takes to grade without the solution. The caller adds the rubric, hidden data and test libraries. */
    void addAssignment(String prefix, Rubric rubric, Map<String, byte[]> suite, PackedSuite packed) throws IOException {
        files.put(prefix + PackedSuite.SUITE, Zips.of(suite));
        files.put(prefix + PackedSuite.FILE, Wire.JSON.writeValueAsBytes(packed));
        addJars(prefix, Assignment.LIBRARIES);
        addFolder(prefix + Assignment.RESOURCES, Assignment.RESOURCES, path -> true);
        addData(prefix + Assignment.DATA + "/", rubric);
        for (Exercise exercise : rubric.exercises()) {
            for (Source file : assignment.provided(exercise)) {
                addText(prefix + "starter/src/main/java/" + file.path(), file.text());
            }
        }
    }

    void addData(String prefix, Rubric rubric) {
        for (Exercise exercise : rubric.exercises()) {
            addAll(prefix, exercise.readFiles(assignment.home().resolve(Assignment.DATA)));
        }
    }

    void addJars(String prefix, String folder) throws IOException {
        for (Path jar : assignment.jarsIn(folder)) {
            addFile(prefix + folder + "/" + jar.getFileName(), jar);
        }
    }

    /** Adds one of this package's templates, with each {@code @KEY@} filled in. */
    void addTemplate(String path, String resource, Map<String, String> values) throws IOException {
        String text = IOUtils.toString(requireNonNull(PackedFiles.class.getResource(resource), resource), UTF_8);
        for (Map.Entry<String, String> value : values.entrySet()) {
            text = text.replace("@" + value.getKey() + "@", value.getValue());
        }
        addText(path, text);
    }

    /** Adds the wanted files from a folder of the assignment, if it has that folder. */
    void addFolder(String target, String folder, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> found = FileTree.read(assignment.home().resolve(folder));
        found.keySet().removeIf(wanted.negate());
        addAll(target + "/", found);
    }

    private void addAll(String prefix, Map<String, byte[]> more) {
        more.forEach((path, bytes) -> files.put(prefix + path, bytes));
    }
}

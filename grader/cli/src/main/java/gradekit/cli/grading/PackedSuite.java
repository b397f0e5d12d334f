package gradekit.cli.grading;

import gradekit.harness.compile.Source;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.WantedMember;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What was found out with the solution, for a handout or an autograder, which holds none.
 *
 * @param skipped the checks and cases that do not count
 * @param calibrations by exercise
 * @param signatures the members that each exercise's checks look for, where they are needed
 * @param rubricChecks by exercise, and then by id
 */
public record PackedSuite(
        SortedSet<String> skipped,
        Map<String, Calibration> calibrations,
        Map<String, List<WantedMember>> signatures,
        Map<String, Map<String, RubricCheck>> rubricChecks) {
    public static final String FILE = "tests/packed.json";
    public static final String SUITE = "tests/suite.jar";

    static boolean isIn(Path assignment) {
        return Files.exists(assignment.resolve(FILE));
    }

    static PackedSuite read(Path assignment) throws IOException {
        return isIn(assignment)
                ? Wire.JSON.readValue(assignment.resolve(FILE).toFile(), PackedSuite.class)
                : new PackedSuite(new TreeSet<>(), Map.of(), Map.of(), Map.of());
    }

    Job.Supplies suppliesFor(Exercise exercise, Assignment assignment) throws IOException {
        return new Job.Supplies(
                assignment.provided(exercise).stream().map(Source::provided).toList(),
                assignment.workingFiles(exercise),
                signatures.getOrDefault(exercise.id(), List.of()),
                calibrations.getOrDefault(exercise.id(), Calibration.NONE),
                rubricChecks.getOrDefault(exercise.id(), Map.of()));
    }
}

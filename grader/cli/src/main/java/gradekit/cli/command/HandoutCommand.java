package gradekit.cli.command;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.kit.StudentProject;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes the students' project. */
@Command(name = "handout", description = "Write the students' project, as a zip and as a folder.")
final class HandoutCommand extends AssignmentCommand {

    private static final String NAME = "handout";

    @Mixin
    private OutOption out = new OutOption();

    @Option(names = "--only", paramLabel = "EXERCISE", split = ",", description = "Hand out only this exercise.")
    private List<String> only = new ArrayList<>();

    @Override
    int run() throws IOException {
        Rubric inUse = rubric.only(only);
        Map<String, byte[]> files = new TreeMap<>();
        StudentProject.files(
                        assignment,
                        workers,
                        rubric,
                        inUse,
                        CountedChecks.find(assignment, workers, 1, rubric, inUse)
                                .requirePassing())
                .forEach((path, bytes) -> files.put(NAME + "/" + path, bytes));
        requireAPassingSelfCheck(files, inUse);
        try (OutputFolder folder = OutputFolder.claim(out.dir())) {
            folder.requireFree(files.keySet());
            folder.write(NAME + ".zip", Zips.of(files));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                folder.write(file.getKey(), file.getValue());
            }
            folder.removeStale(path -> path.startsWith(NAME + "/"));
        }
        printer.say("Give students " + out.dir().resolve(NAME + ".zip") + ". The same files are in "
                + out.dir().resolve(NAME) + ".");
        inUse.exercises().stream()
                .map(exercise -> "docs/" + exercise.id() + ".md")
                .filter(page -> !files.containsKey(NAME + "/" + page))
                .forEach(page -> printer.say("It has no page with the task. To add one, write "
                        + assignment.home().resolve(page) + "."));
        return ExitCode.OK;
    }

    // Only the files that a visible test names in full go out, so one that builds a name may miss its file.
    private void requireAPassingSelfCheck(Map<String, byte[]> files, Rubric inUse) throws IOException {
        if (Stream.of(Assignment.TEST_RESOURCES, Assignment.HIDDEN_DATA)
                .noneMatch(name -> Files.exists(assignment.home().resolve(name)))) {
            return;
        }
        Path copy = Files.createTempDirectory("gradekit-");
        try {
            for (String path : files.keySet().stream()
                    .filter(path -> path.contains("/check/assignment/"))
                    .toList()) {
                FileUtils.writeByteArrayToFile(copy.resolve(path).toFile(), files.get(path));
            }
            Assignment packed = new Assignment(copy.resolve(NAME + "/check/assignment"), assignment.lib());
            Rubric visible = inUse.forSelfCheck().withoutSlips();
            try (Workers own = options.start(GradeCommand.of(spec).context, packed)) {
                Grade grade = new Grader(
                                inUse, visible, CountedChecks.find(packed, own, 1, inUse, visible), false, false)
                        .grade(own.first(), new Student(NAME, NAME), assignment.tree("solution"));
                grade.criteria().stream()
                        .filter(criterion -> !criterion.criterion().tests().isEmpty())
                        .flatMap(criterion -> criterion.failedChecks().stream())
                        .findFirst()
                        .ifPresent(check -> {
                            throw new BadInput(
                                    "In the handout, the solution would fail the visible test \"" + check.title()
                                            + "\". A file goes out only if a visible test has its whole path in one string. Write the path so, or move the file to "
                                            + Assignment.DATA + ".");
                        });
            }
        } finally {
            FileUtils.deleteQuietly(copy.toFile());
        }
    }
}

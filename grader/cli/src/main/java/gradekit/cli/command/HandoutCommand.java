package gradekit.cli.command;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.kit.StudentProject;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes the students' project. */
@Command(name = "handout", description = "Write the students' project, as a zip and as a folder.")
final class HandoutCommand extends KitCommand {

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
                        kit,
                        workers,
                        rubric,
                        inUse,
                        CountedChecks.find(kit, workers, 1, rubric, inUse).requirePassing())
                .forEach((path, bytes) -> files.put(NAME + "/" + path, bytes));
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
                        + kit.home().resolve(page) + "."));
        return Exit.OK;
    }
}

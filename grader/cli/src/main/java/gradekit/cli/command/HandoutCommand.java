package gradekit.cli.command;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Zips;
import gradekit.cli.kit.StudentProject;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Writes the students' project. */
@Command(name = "handout", description = "Write the students' project, as a zip and as a folder.")
final class HandoutCommand extends AssignmentCommand {
    private static final String NAME = "handout";

    @Mixin
    private OutOption out = new OutOption();

    @Override
    int run() throws IOException {
        Rubric inUse = rubric.only(only);
        StudentProject project =
                new StudentProject(assignment, rubric, inUse, checksOf(inUse).requirePassing());
        project.requireAPassingSelfCheck(packed -> options.start(GradeCommand.rootOf(spec).context, packed));
        Map<String, byte[]> files = new TreeMap<>();
        project.files().forEach((path, bytes) -> files.put(NAME + "/" + path, bytes));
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
        for (Path page : project.missingPages()) {
            printer.say("It has no page with the task. To add one, write " + page + ".");
        }
        return ExitCode.OK;
    }
}

package gradekit.cli.command;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.cli.grading.RubricChecks;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.JUnitXml;
import gradekit.cli.report.SelfCheckReport;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What a student's {@code check.sh} calls: the real grader, with the visible criteria alone. */
@Command(name = "self-check", hidden = true)
final class SelfCheckCommand extends AssignmentCommand {

    private static final String ZIP = "submission.zip";

    @Parameters(paramLabel = "PROJECT")
    private Path project = Path.of("");

    @Override
    int run() throws IOException {
        Path sources = project.resolve("src/main/java");
        if (!Files.isDirectory(sources)) {
            throw new BadInput(
                    "Your code should be in " + sources + ", but that folder is missing. Move it back there.");
        }
        Rubric inUse = rubric.only(only);
        SubmittedFiles work = RubricChecks.withOwnTests(Submission.of(sources).read(), project, rubric);
        Grade grade =
                graderOf(inUse.forSelfCheck()).grade(workers.first(), new Student("self-check", "self-check"), work);
        StudentReport report = StudentReport.of(rubric.title(), grade);
        String text = SelfCheckReport.render(inUse, grade);
        Path out = project.resolve("hand-in");
        try (OutputFolder folder = OutputFolder.claim(out);
                GitHubLog github = new GitHubLog(spec.commandLine().getOut(), sources, unused -> text)) {
            folder.write(ZIP, Zips.of(work.bytes()));
            JUnitXml junit = new JUnitXml();
            junit.addWithoutPoints(report);
            folder.write(OutputPaths.JUNIT, junit.text());
            github.add(report);
            String warning =
                    SelfCheckReport.allPass(grade) ? "" : "\nIt holds your code as it is now, with the failures above.";
            printer.say(text + "\nThe file to hand in is " + out.resolve(ZIP).normalize() + "." + warning);
        }
        if (grade.status() == Status.ERROR) {
            return ExitCode.FAULT;
        }
        return SelfCheckReport.allPass(grade) ? ExitCode.OK : ExitCode.FELL_SHORT;
    }
}

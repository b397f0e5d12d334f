package gradekit.cli.command;

import gradekit.cli.grading.Grader;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.GradescopeResults;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Feedback;
import gradekit.cli.score.Grade;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code run_autograder} calls. It prints {@code results.json}. */
@Command(name = "gradescope-results", hidden = true)
final class GradescopeCommand extends AssignmentCommand {

    @Parameters(paramLabel = "SUBMISSION")
    private Path path = Path.of("");

    @Option(names = "--feedback")
    private Feedback feedback = Feedback.FULL;

    @Override
    int run() throws IOException {
        Submission submission = Submission.of(path);
        Grader grader = graderOf(rubric.only(only));
        Grade grade = grader.grade(workers.first(), submission.student(), submission.read());
        grader.warnings().forEach(warning -> spec.commandLine().getErr().println(Sanitizer.line(warning)));
        String results = GradescopeResults.render(StudentReport.of(rubric.title(), grade, feedback));
        spec.commandLine().getOut().println(results.strip());
        return ExitCode.OK;
    }
}

package gradekit.cli.command;

import gradekit.cli.grading.Grader;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.GradescopeResults;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Grade;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What {@code run_autograder} calls. It prints {@code results.json}. */
@Command(name = "gradescope-results", hidden = true)
final class GradescopeCommand extends AssignmentCommand {

    @Parameters(paramLabel = "SUBMISSION")
    private Path path = Path.of("");

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Override
    int run() throws IOException {
        Submission submission = Submission.of(path);
        Grader grader = grader(rubric.only(scope.exercises()), 1);
        Grade grade = grader.grade(workers.first(), submission.student(), submission.read());
        grader.warnings().forEach(warning -> spec.commandLine().getErr().println(Sanitizer.line(warning)));
        spec.commandLine()
                .getOut()
                .println(GradescopeResults.render(StudentReport.of(rubric.title(), grade, scope.feedback()))
                        .strip());
        return ExitCode.OK;
    }
}

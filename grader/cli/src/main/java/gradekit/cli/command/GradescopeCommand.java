package gradekit.cli.command;

import gradekit.cli.intake.Submission;
import gradekit.cli.report.GradescopeResults;
import gradekit.cli.report.Story;
import gradekit.cli.result.Grade;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What {@code run_autograder} calls. It prints {@code results.json}. */
@Command(name = "gradescope-results", hidden = true)
final class GradescopeCommand extends Subcommand {

    @Parameters(paramLabel = "SUBMISSION")
    private Path path = Path.of("");

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException, InterruptedException {
        Submission submission = Submission.of(path);
        Grade grade = gradeOne(
                pool,
                workers.grader(pool, 1, rubric, rubric.only(scope.exercises()), false),
                submission.student(),
                submission.read());
        spec.commandLine()
                .getOut()
                .println(GradescopeResults.of(
                                Story.of(rubric.title(), scope.feedback().apply(grade)))
                        .strip());
        return Exit.OK;
    }
}

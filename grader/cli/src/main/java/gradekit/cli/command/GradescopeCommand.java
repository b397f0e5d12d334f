package gradekit.cli.command;

import gradekit.cli.intake.Submission;
import gradekit.cli.report.Feedback;
import gradekit.cli.report.GradescopeResults;
import gradekit.cli.report.Story;
import gradekit.cli.result.Grade;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code run_autograder} calls. It prints {@code results.json}. */
@Command(name = "gradescope-results", hidden = true)
final class GradescopeCommand extends Subcommand {

    @Parameters(paramLabel = "SUBMISSION")
    private Path path = Path.of("");

    @Option(names = "--only", split = ",")
    private List<String> only = new ArrayList<>();

    @Option(names = "--feedback")
    private Feedback feedback = Feedback.FULL;

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException, InterruptedException {
        Submission submission = Submission.of(path);
        Grade grade = gradeOne(
                pool,
                workers.grader(pool, 1, rubric, rubric.only(only), false),
                submission.student(),
                submission.read());
        spec.commandLine()
                .getOut()
                .println(GradescopeResults.of(Story.of(rubric.title(), feedback.apply(grade)))
                        .strip());
        return Exit.OK;
    }
}

package gradekit.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import gradekit.cli.grading.Grader;
import gradekit.cli.input.BadInput;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Story;
import gradekit.cli.report.TextReport;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Points;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.store.Zips;
import gradekit.cli.worker.Pool;
import gradekit.harness.protocol.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What a student's {@code check.sh} calls: the real grader, with the visible criteria alone. */
@Command(name = "self-check", hidden = true)
final class SelfCheckCommand extends Subcommand {

    private static final String ZIP = "submission.zip";

    @Parameters(paramLabel = "PROJECT")
    private Path project = Path.of("");

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException, InterruptedException {
        Path sources = project.resolve("src/main/java");
        if (!Files.isDirectory(sources)) {
            throw new BadInput(
                    "Your code should be in " + sources + ", but that folder is missing. Move it back there.");
        }
        Work work = Submission.of(sources).read();
        Grade grade = gradeOne(
                pool,
                new Grader(rubric.visible(), pool.checks(), false, false),
                new Student("self-check", "self-check"),
                work);
        Story story = Story.of(rubric.title(), grade);
        String report = TextReport.withoutScore(story) + "\n" + notChecked(rubric);
        Path out = project.resolve("hand-in");
        try (OutputFolder folder = OutputFolder.claim(out);
                Platforms platforms = new Platforms(spec.commandLine().getOut(), true, sources)) {
            folder.write(
                    ZIP,
                    Zips.of(work.sources().stream()
                            .collect(toMap(Source::path, source -> source.text().getBytes(UTF_8)))));
            platforms.add(story, report);
            platforms.write(folder);
            screen.say(report + "\nThe file to hand in is " + out.resolve(ZIP).normalize() + ".");
        }
        if (grade.status() == Status.ERROR) {
            return Exit.FAULT;
        }
        return grade.status() == Status.GRADED
                        && grade.criteria().stream()
                                .allMatch(it -> it.failedChecks().isEmpty())
                ? Exit.OK
                : Exit.FELL_SHORT;
    }

    private static String notChecked(Rubric rubric) {
        List<Rubric.Criterion> hidden = rubric.criteria().stream()
                .filter(it -> !rubric.visible().criteria().contains(it))
                .toList();
        return "This did NOT check " + Points.text(Points.sum(hidden, Rubric.Criterion::points)) + " of the "
                + Points.text(rubric.max()) + " points:\n"
                + hidden.stream()
                        .map(it -> String.format("%6s  %s\n", Points.text(it.points()), it.title()))
                        .collect(joining());
    }
}

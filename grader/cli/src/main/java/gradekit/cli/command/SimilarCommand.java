package gradekit.cli.command;

import gradekit.cli.course.Settings;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.report.Pages;
import gradekit.cli.similar.ClassComparison;
import gradekit.cli.similar.ComparisonInput;
import gradekit.cli.similar.Pair;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Ranks pairs of submissions by the code that they share. */
@Command(name = "similar", description = "Rank pairs of submissions by how much code they share.")
final class SimilarCommand extends AssignmentCommand {
    private static final int MOST_PRINTED = 10;

    @Parameters(paramLabel = "PATH", description = "A folder or archive with one entry per student.")
    private Path path = Path.of("");

    @Option(
            names = "--against",
            paramLabel = "PATH",
            description = "Also compare with this earlier class, or this answer.")
    private List<Path> against = new ArrayList<>();

    @Mixin
    private GradebookOptions gradebook = new GradebookOptions();

    @Mixin
    private OutOption out = new OutOption();

    @Override
    int run() throws IOException {
        Rubric inUse = rubric.only(only);
        ComparisonInput input = new ComparisonInput(out.dir());
        input.addClass(path, gradebook.override(Settings.DEFAULT, only, null, false));
        for (Path other : against) {
            input.addOutsiders(other);
        }
        CountedChecks checks = checksOf(inUse);
        workers.first().retire();
        ClassComparison comparison = input.compare(assignment, rubric, inUse, checks);
        comparison.writeTo(out.dir());
        print(comparison);
        return ExitCode.OK;
    }

    private void print(ClassComparison comparison) {
        comparison.remarks().forEach(printer::sayLine);
        for (Pair pair : comparison.pairs().stream().limit(MOST_PRINTED).toList()) {
            String shared = pair.lines().sentence() + ". " + pair.finding();
            printer.sayLine("%2d. %s: %s".formatted(comparison.rankOf(pair), pair.names(), shared));
        }
        String verdict = comparison.pairs().isEmpty()
                ? "No pair shares any rare code: "
                : "Short exercises look alike by nature, so read the pairs before you judge: ";
        printer.say(verdict + out.dir().resolve(Pages.SIMILAR));
    }
}

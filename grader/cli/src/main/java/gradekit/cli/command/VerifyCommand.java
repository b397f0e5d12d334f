package gradekit.cli.command;

import gradekit.cli.kit.AssignmentCheck;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** Checks an assignment. */
@Command(name = "verify", description = "Check the solution, starter, samples and task pages against the tests.")
final class VerifyCommand extends AssignmentCommand {

    @Override
    int run() throws IOException, InterruptedException {
        Rubric inUse = rubric.only(only);
        AssignmentCheck check = new AssignmentCheck(assignment, rubric, inUse, workers, options.isolate);
        printer.say(check.guards() + "\n");
        Optional<String> broken = check.failingSolution();
        if (broken.isPresent()) {
            printer.say(
                    "WRONG solution: it does not earn every point, so nothing else was checked.\n\n" + broken.get());
            return ExitCode.FELL_SHORT;
        }
        List<AssignmentCheck.Row> rows = check.run(row -> printer.status("Checking " + row.subject()));
        int width = rows.stream().mapToInt(row -> row.subject().length()).max().orElse(1);
        for (AssignmentCheck.Row row : rows) {
            printer.say(String.format(
                    "%-5s %-" + width + "s  %s",
                    row.surprises().isEmpty() ? "ok" : "WRONG",
                    row.subject(),
                    row.result()));
            row.surprises().forEach(surprise -> printer.say("        " + surprise));
        }
        long wrong = rows.stream().filter(row -> !row.surprises().isEmpty()).count();
        printer.say("\n" + check.unreachedLines());
        long withMistake = rows.stream().filter(AssignmentCheck.Row::hasMistake).count();
        if (withMistake > 0) {
            printer.say("The true mistake is named for "
                    + rows.stream().filter(AssignmentCheck.Row::mistakeNamed).count() + " of " + withMistake
                    + " samples that state one.");
        }
        printer.say(
                wrong == 0
                        ? "All " + rows.size() + " are as expected."
                        : wrong + " of " + rows.size() + " are not as expected.");
        return wrong == 0 ? ExitCode.OK : ExitCode.FELL_SHORT;
    }
}

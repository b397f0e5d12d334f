package gradekit.cli.command;

import gradekit.cli.grading.Grader;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.verify.KitCheck;
import gradekit.cli.worker.Pool;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

/** Checks the kit itself. */
@Command(name = "verify", description = "Check the solution, starter, samples and handouts against the suite.")
final class VerifyCommand extends Subcommand {

    @Override
    int run(Kit kit, Pool pool, Rubric rubric, Screen screen) throws IOException, InterruptedException {
        Grader grader = workers.grader(pool, Integer.MAX_VALUE, rubric, rubric, true);
        screen.say(grader.guards(pool) + "\n");
        List<KitCheck.Row> rows =
                new KitCheck(kit.home(), grader, pool).run(row -> screen.status("Checking " + row.subject()));
        int width = rows.stream().mapToInt(row -> row.subject().length()).max().orElse(1);
        for (KitCheck.Row row : rows) {
            screen.say(String.format(
                    "%-5s %-" + width + "s  %s",
                    row.surprises().isEmpty() ? "ok" : "WRONG",
                    row.subject(),
                    row.result()));
            row.surprises().forEach(surprise -> screen.say("        " + surprise));
        }
        long wrong = rows.stream().filter(row -> !row.surprises().isEmpty()).count();
        screen.say("\nThe true mistake is named for "
                + rows.stream().filter(KitCheck.Row::mistakeNamed).count() + " of "
                + rows.stream().filter(KitCheck.Row::hasMistake).count() + " samples that state one.");
        screen.say(
                wrong == 0
                        ? "All " + rows.size() + " are as expected."
                        : wrong + " of " + rows.size() + " are not as expected.");
        return wrong == 0 ? Exit.OK : Exit.FELL_SHORT;
    }
}

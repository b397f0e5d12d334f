package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Origin;
import gradekit.cli.report.ClassOverview;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What the instructor sees: a progress bar on a terminal, plain lines in a pipe, and a table at the end. */
final class ProgressPrinter {

    private static final int BAR = 24;
    private static final int WIDEST_NAME = 32;

    private final PrintWriter out;

    // grade.sh sets this: from Java 22 on, System.console() no longer tells a terminal from a pipe.
    private final boolean terminal = Boolean.getBoolean("gradekit.terminal") && !"dumb".equals(System.getenv("TERM"));
    private final boolean colour =
            terminal && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    private int statusWidth;
    private int total;
    private int done;

    ProgressPrinter(PrintWriter out) {
        this.out = out;
    }

    boolean isTerminal() {
        return terminal;
    }

    synchronized void say(String text) {
        status("");
        out.println(Sanitizer.forTerminal(text).stripTrailing() + (text.endsWith("\n") ? "\n" : ""));
    }

    /** Shows a line that the next output replaces. A pipe never gets it. */
    synchronized void status(String text) {
        if (terminal && (statusWidth > 0 || !text.isEmpty())) {
            String line = cut(text, 78);
            out.print("\r" + " ".repeat(statusWidth) + "\r" + line);
            out.flush();
            statusWidth = line.length();
        }
    }

    void start(Batch batch, int toGrade, List<String> remarks) {
        total = toGrade;
        say("Found " + batch.origin().description()
                + (batch.origin() == Origin.Local.SINGLE
                        ? "."
                        : " with " + count(batch.submissions().size(), "student") + "."));
        remarks.forEach(remark -> say(Sanitizer.line(remark)));
    }

    synchronized void graded(Summary student) {
        // A student whose decisions change during the run is graded twice.
        total = Math.max(total, ++done);
        if (terminal) {
            int filled = BAR * done / total;
            status("[" + "#".repeat(filled) + ".".repeat(BAR - filled) + "] " + done + "/" + total + " "
                    + student.student().id());
        } else {
            say("[" + done + "/" + total + "] "
                    + Sanitizer.line(student.student().id()) + ": " + student.status());
        }
    }

    void finish(Pipeline.Result result, Path folder) {
        ClassOverview overview = result.overview();
        Collection<String> changes = result.changes().values();
        int width =
                overview.students().stream().mapToInt(it -> name(it).length()).reduce("Student".length(), Math::max);
        say("");
        say(String.format("%-" + width + "s  %-7s  %12s", "Student", "Status", "Score"));
        for (Summary it : overview.students()) {
            String score = it.score() == null ? "-" : Points.outOf(it.score(), it.max());
            String why = it.status() == Status.GRADED || it.reasons().isEmpty()
                    ? overview.about(it)
                    : it.reasons().get(0);
            out.println(
                    String.format("%-" + width + "s  %s  %12s  %s", name(it), painted(it.status()), score, cut(why, 70))
                            .stripTrailing());
        }
        say("\n" + overview.tally() + ".");
        if (!overview.copies().isEmpty() && overview.students().size() > 1) {
            say("Some files are identical. The class page lists them.");
        }
        if (!changes.isEmpty()) {
            say("\nChanged since the last run, decreases first:");
            changes.forEach(change -> say("  " + Sanitizer.line(change)));
            say("");
        }

        sayRemoved(result.removed());
        if (overview.students().size() == 1) {
            say("Report:      "
                    + folder.resolve(OutputPaths.text(overview.students().get(0).student())) + " (and report.html)");
        } else {
            say("Class page:  " + folder.resolve(OutputPaths.INDEX));
            say("Reports:     " + folder.resolve("students"));
        }
        say("Scores:      " + folder.resolve(OutputPaths.GRADES));
        if (!overview.needingAPerson().isEmpty()) {
            String where = folder.normalize().equals(Path.of("reports")) ? "" : " -o " + quoted(folder.toString());
            say("To review:   " + folder.resolve(OutputPaths.REVIEW) + ", or " + Main.command() + " review" + where);
        }
        result.messages().forEach(line -> say(Sanitizer.line(line)));
    }

    private void sayRemoved(List<String> files) {
        long students =
                files.stream().filter(path -> path.endsWith("result.json")).count();
        List<String> things = new ArrayList<>(
                files.stream().filter(OutputPaths.OPTIONAL_FILES::contains).toList());
        if (students > 0) {
            things.add("the reports of " + count(students, "student"));
        }
        if (!things.isEmpty()) {
            say("Removed what only the last run made: " + String.join(", ", things) + ".");
        }
    }

    private String painted(Status status) {
        String word = String.format("%-7s", status);
        return colour && status != Status.GRADED
                ? (status == Status.ERROR ? "\u001b[31m" : "\u001b[33m") + word + "\u001b[0m"
                : word;
    }

    private static String quoted(String word) {
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    private static String name(Summary summary) {
        return cut(summary.student().label(), WIDEST_NAME);
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String cut(String text, int width) {
        return Sanitizer.text(StringUtils.abbreviate(Sanitizer.line(text), width));
    }
}

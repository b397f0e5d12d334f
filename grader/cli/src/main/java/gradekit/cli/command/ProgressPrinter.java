package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.intake.Batch;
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
    private static final String RED = "\u001b[31m";
    private static final String YELLOW = "\u001b[33m";
    private static final String PLAIN = "\u001b[0m";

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

    /** Says a text that must stay on one line, whatever students have put into it. */
    void sayLine(String text) {
        say(Sanitizer.line(text));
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
        String size =
                batch.isSingle() ? "" : " with " + count(batch.submissions().size(), "student");
        say("Found " + batch.origin().description() + size + ".");
        remarks.forEach(this::sayLine);
    }

    synchronized void graded(Summary student) {
        // A student whose decisions change during the run is graded twice.
        total = Math.max(total, ++done);
        if (terminal) {
            int filled = BAR * done / total;
            status("[" + "#".repeat(filled) + ".".repeat(BAR - filled) + "] " + done + "/" + total + " "
                    + student.student().id());
        } else {
            sayLine("[" + done + "/" + total + "] " + student.student().id() + ": " + student.status());
        }
    }

    void finish(Pipeline.Result result, Path folder) {
        ClassOverview overview = result.overview();
        Collection<String> changes = result.changes().values();
        sayTable(overview);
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
        sayWhereFilesAre(overview, folder);
        result.messages().forEach(this::sayLine);
    }

    private void sayTable(ClassOverview overview) {
        int width = overview.students().stream()
                .map(ProgressPrinter::name)
                .mapToInt(String::length)
                .reduce("Student".length(), Math::max);
        String row = "%-" + width + "s  %-7s  %12s  %s";
        say("\n" + row.formatted("Student", "Status", "Score", ""));
        for (Summary student : overview.students()) {
            String score = student.score() == null ? "-" : Points.outOf(student.score(), student.max());
            String why = student.status() == Status.GRADED || student.reasons().isEmpty()
                    ? overview.about(student)
                    : student.reasons().get(0);
            out.println(row.formatted(name(student), painted(student.status()), score, cut(why, 70))
                    .stripTrailing());
        }
    }

    private void sayWhereFilesAre(ClassOverview overview, Path folder) {
        if (overview.students().size() == 1) {
            say("Report:      "
                    + folder.resolve(OutputPaths.text(overview.students().get(0).student())) + " (and report.html)");
        } else {
            say("Class page:  " + folder.resolve(OutputPaths.INDEX));
            say("Reports:     " + folder.resolve("students"));
        }
        say("Scores:      " + folder.resolve(OutputPaths.GRADES));
        if (!overview.needingAPerson().isEmpty()) {
            String where = folder.normalize().equals(Path.of("reports")) ? "" : " -o " + Main.quoted(folder);
            say("To review:   " + folder.resolve(OutputPaths.REVIEW) + ", or " + Main.command() + " review" + where);
        }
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
        String code = status == Status.ERROR ? RED : YELLOW;
        return colour && status != Status.GRADED ? code + String.format("%-7s", status) + PLAIN : status.toString();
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

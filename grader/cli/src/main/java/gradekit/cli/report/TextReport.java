package gradekit.cli.report;

import static java.util.stream.Collectors.joining;

import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** A student's report for a terminal or a plain editor. */
public final class TextReport {

    private static final int WIDTH = 78;
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\n\\r\\t]+");

    private final StudentReport report;
    private final StringBuilder out = new StringBuilder();

    private TextReport(StudentReport report) {
        this.report = report;
    }

    public static String render(StudentReport report) {
        TextReport writer = new TextReport(report);
        writer.write();
        return Sanitizer.forTerminal(writer.out.toString());
    }

    /** Returns the words for one criterion alone. */
    public static String render(StudentReport report, CriterionScore criterion) {
        TextReport writer = new TextReport(report.only(criterion));
        writer.report.sections().forEach(writer::details);
        return writer.unindented();
    }

    /** Returns one criterion's failures without the hints, which speak to a student and not to the solution's author. */
    public static String renderWithoutHints(StudentReport report, CriterionScore criterion) {
        TextReport writer = new TextReport(report.only(criterion));
        for (CriterionSection section : writer.report.sections()) {
            writer.details(new CriterionSection(section.criterion(), section.failures(), section.sameAs(), "", ""));
        }
        return writer.unindented();
    }

    /** Returns the words for one slip alone. */
    static String render(StudentReport report, SlipCost slip) {
        return render(report, slip, report.textOf(slip).editLabel());
    }

    /** The same, with this label before each edited line. */
    static String render(StudentReport report, SlipCost slip, String editLabel) {
        TextReport writer = new TextReport(report);
        writer.slip(slip, editLabel);
        return writer.unindented();
    }

    /** Indents a text by four blanks, and leaves no blanks at the end of a line. */
    static String indented(String text) {
        return text.lines()
                .map(line -> StringUtils.stripEnd("    " + line, " ") + "\n")
                .collect(joining());
    }

    private String unindented() {
        return Sanitizer.forTerminal(
                out.toString().stripTrailing().stripIndent().strip());
    }

    private void slip(SlipCost slip, String editLabel) {
        SlipText text = report.textOf(slip);
        paragraph("  ", text.remark());
        for (SlipText.Line line : text.lines()) {
            out.append("\n  " + Sanitizer.line(line.place()) + "\n    " + String.format("%-18s", "You wrote:")
                    + line.before() + "\n");
            if (!line.after().isEmpty()) {
                out.append("    " + String.format("%-18s", editLabel + ":") + line.after() + "\n");
            }
        }
        paragraph("  ", text.chargedOnce());
        text.failure().ifPresent(failure -> {
            paragraph("  ", text.withoutTheEdit());
            evidence(failure);
        });
    }

    private void evidence(Failure failure) {
        failure.evidence().forEach(evidence -> out.append("\n" + drawn(evidence)));
    }

    private static String drawn(Evidence evidence) {
        return indented(TextEvidence.render(evidence, WIDTH - 4));
    }

    private void write() {
        Grade grade = report.grade();
        out.append(report.title() + ": " + Sanitizer.line(grade.student().name()) + "\n\n" + report.headline() + "\n");
        paragraph("", report.explanation());
        paragraph("", report.aboutSlips());
        for (SlipCost slip : grade.slips()) {
            out.append("\n");
            row("SLIP  " + report.textOf(slip).title(), SlipText.cost(slip));
            paragraph("  ", report.textOf(slip).price());
            slip(slip, report.textOf(slip).editLabel());
        }
        report.fixFirst().ifPresent(section -> paragraph("", report.fixLabel() + ": " + section.advice()));
        decisions(grade.decisions());
        if (report.hasTable()) {
            table(report.table());
        }
        for (CriterionSection section : report.causes()) {
            out.append("\n" + "-".repeat(WIDTH) + "\n");
            row(report.statusOf(section.criterion()) + "  " + report.heading(section), report.points(section));
            details(section);
        }
        bullets("Notes", grade.notes());
        if (!grade.files().isEmpty()) {
            out.append("\nFiles graded\n");
            grade.files().forEach(this::file);
        }
    }

    private void decisions(AppliedDecisions decisions) {
        bullets("Adjustments", decisions.lines());
        for (AppliedDecisions.Comment comment : decisions.comments()) {
            quote("\n  ", comment.line());
            wrap("    ^ ", "      ", comment.text());
        }
        for (Evidence change : decisions.changes()) {
            out.append("\n" + TextEvidence.render(change, WIDTH).indent(2));
        }
    }

    private void table(ScoreTable table) {
        for (ScoreTable.Part exercise : table.exercises()) {
            out.append("\n" + exercise.title() + "\n");
            exercise.rows().forEach(row -> row(String.format("  %-7s %s", row.status(), row.title()), row.points()));
        }
        out.append("\n");
        table.closing().forEach(row -> row(row.title(), row.points()));
        paragraph("", report.footnote());
    }

    private void row(String left, String points) {
        out.append((left + " ".repeat(Math.max(2, WIDTH - left.length() - points.length())) + points).stripTrailing()
                + "\n");
    }

    private void details(CriterionSection section) {
        section.failures().stream().findFirst().ifPresent(first -> {
            paragraph("  ", CriterionSection.describe(first));
            place(section, first, "  ");
            evidence(first);
        });
        paragraph("  ", section.mistake());
        paragraph("  ", section.hint().isEmpty() ? "" : "Hint: " + section.hint());
        paragraph("  ", section.moreFailed());
        for (Failure failure : section.others()) {
            wrap("  - ", "    ", CriterionSection.describe(failure));
            place(section, failure, "    ");
            CriterionSection.background(failure).map(TextReport::drawn).ifPresent(out::append);
        }
        bullets("  A failure like it shows under these too:", report.alsoCosts(section));
    }

    private void bullets(String heading, List<String> items) {
        if (!items.isEmpty()) {
            out.append("\n" + heading + "\n");
            items.forEach(item -> wrap("  - ", "    ", item));
        }
    }

    // A compile error gets no quotation, since the compiler's message already shows the line.
    private void place(CriterionSection section, Failure failure, String indent) {
        SourceLine line = failure.line();
        if (line != null && !section.isCompileError(failure)) {
            quote(indent, line);
        }
    }

    private void quote(String indent, SourceLine line) {
        out.append(indent + "At " + Sanitizer.line(line.file()) + ", line " + line.number() + ":  "
                + report.listing().code(line) + "\n");
    }

    private void file(GradedFile file) {
        out.append("  " + Sanitizer.line(file.path()) + "\n");
        if (!file.unreached().isEmpty()) {
            String note = "No check reached " + Pages.lines(file.unreached())
                    + ". That costs no points, but should that code have run?";
            wrap("    ", "    ", note);
        }
    }

    private void paragraph(String indent, String text) {
        if (!text.isEmpty()) {
            out.append("\n");
            wrap(indent, indent, text);
        }
    }

    // Several blanks in a row are kept, since they may be all that is wrong with a quoted output.
    private void wrap(String firstIndent, String indent, String text) {
        String oneLine = LINE_BREAKS.matcher(text.strip()).replaceAll(" ");
        out.append(firstIndent + WordUtils.wrap(oneLine, WIDTH - indent.length(), "\n" + indent, false) + "\n");
    }
}

package gradekit.cli.report;

import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import org.apache.commons.text.WordUtils;

/** A student's report for a terminal or a plain editor. */
public final class TextReport {

    private static final int WIDTH = 78;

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
        return Sanitizer.forTerminal(
                writer.out.toString().stripTrailing().stripIndent().strip());
    }

    /** Returns the words for one slip alone. */
    static String render(StudentReport report, SlipCost slip) {
        TextReport writer = new TextReport(report);
        writer.slip(slip);
        return Sanitizer.forTerminal(
                writer.out.toString().stripTrailing().stripIndent().strip());
    }

    private void slip(SlipCost slip) {
        SlipText text = report.words(slip);
        paragraph("  ", text.remark());
        for (SlipText.Line line : text.lines()) {
            out.append("\n  " + Sanitizer.line(line.place()) + "\n    " + String.format("%-18s", "You wrote:")
                    + line.before() + "\n");
            if (!line.after().isEmpty()) {
                out.append("    " + String.format("%-18s", text.editLabel() + ":") + line.after() + "\n");
            }
        }
        paragraph("  ", text.chargedOnce());
        text.failure().ifPresent(failure -> {
            paragraph("  ", text.withoutTheEdit());
            evidence(failure);
        });
    }

    private void evidence(Failure failure) {
        failure.evidence()
                .forEach(it -> out.append(
                        "\n" + TextEvidence.render(it, WIDTH - 4).indent(4).replaceAll("(?m) +$", "")));
    }

    private void write() {
        Grade grade = report.grade();
        out.append(report.title() + ": " + Sanitizer.line(grade.student().name()) + "\n\n" + report.headline() + "\n");
        paragraph("", report.explanation());
        body();
    }

    private void body() {
        Grade grade = report.grade();
        paragraph("", report.aboutSlips());
        for (SlipCost slip : grade.slips()) {
            out.append("\n");
            row("SLIP  " + report.words(slip).title(), SlipText.cost(slip));
            paragraph("  ", report.words(slip).price());
            slip(slip);
        }
        report.fixFirst().ifPresent(section -> paragraph("", report.fixLabel() + ": " + section.advice()));
        if (!grade.decisions().lines().isEmpty()) {
            out.append("\nAdjustments\n");
            grade.decisions().lines().forEach(line -> wrap("  - ", "    ", line));
        }
        for (AppliedDecisions.Comment comment : grade.decisions().comments()) {
            out.append("\n  At " + Sanitizer.line(comment.line().file()) + ", line "
                    + comment.line().number() + ":  " + report.listing().code(comment.line()) + "\n");
            wrap("    ^ ", "      ", comment.text());
        }
        grade.decisions()
                .changes()
                .forEach(it -> out.append("\n" + TextEvidence.render(it, WIDTH).indent(2)));
        if (report.hasTable()) {
            table(report.table());
        }
        for (CriterionSection section :
                report.sections().stream().filter(CriterionSection::told).toList()) {
            out.append("\n" + "-".repeat(WIDTH) + "\n");
            row(report.standing(section.criterion()) + "  " + report.heading(section), report.points(section));
            details(section);
        }
        if (!grade.notes().isEmpty()) {
            out.append("\nNotes\n");
            grade.notes().forEach(note -> wrap("  - ", "    ", note));
        }
        if (!grade.files().isEmpty()) {
            out.append("\nFiles graded\n");
            grade.files().forEach(this::file);
        }
    }

    private void table(ScoreTable table) {
        for (ScoreTable.Part exercise : table.exercises()) {
            out.append("\n" + exercise.title() + "\n");
            exercise.rows().forEach(row -> row(String.format("  %-7s %s", row.standing(), row.title()), row.points()));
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
            paragraph("  ", CriterionSection.words(first));
            place(section, first, "  ");
            evidence(first);
        });
        paragraph("  ", section.mistake());
        paragraph("  ", section.hint().isEmpty() ? "" : "Hint: " + section.hint());
        paragraph("  ", section.moreFailed());
        for (Failure failure : section.others()) {
            wrap("  - ", "    ", CriterionSection.words(failure));
            place(section, failure, "    ");
            CriterionSection.background(failure)
                    .ifPresent(it -> out.append(
                            TextEvidence.render(it, WIDTH - 4).indent(4).replaceAll("(?m) +$", "")));
        }
        if (!report.alsoCosts(section).isEmpty()) {
            out.append("\n  The same failure shows under these too:\n");
            report.alsoCosts(section).forEach(line -> wrap("  - ", "    ", line));
        }
    }

    // The compiler's message quotes the line itself.
    private void place(CriterionSection section, Failure failure, String indent) {
        SourceLine line = failure.line();
        if (line != null && !section.isCompileError(failure)) {
            out.append(indent + "At " + Sanitizer.line(line.file()) + ", line " + line.number() + ":  "
                    + report.listing().code(line) + "\n");
        }
    }

    private void file(GradedFile file) {
        out.append("  " + Sanitizer.line(file.path()) + "\n");
        if (!file.unreached().isEmpty()) {
            wrap(
                    "    ",
                    "    ",
                    "No check reached " + Pages.lines(file.unreached()) + ". That costs nothing in itself.");
        }
    }

    private void paragraph(String indent, String text) {
        if (!text.isEmpty()) {
            out.append("\n");
            wrap(indent, indent, text);
        }
    }

    // Runs of blanks stay, since a quoted output may differ in nothing else.
    private void wrap(String firstIndent, String indent, String text) {
        out.append(firstIndent
                + WordUtils.wrap(
                        text.strip().replaceAll("[\\n\\r\\t]+", " "), WIDTH - indent.length(), "\n" + indent, false)
                + "\n");
    }
}

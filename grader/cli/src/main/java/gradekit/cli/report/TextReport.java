package gradekit.cli.report;

import gradekit.cli.result.CriterionScore;
import gradekit.cli.result.Decisions;
import gradekit.cli.result.Grade;
import gradekit.cli.result.GradedFile;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.util.List;

/** A student's report for a terminal or a plain editor. */
public final class TextReport {

    private static final int WIDTH = 78;

    private final Story story;
    private final StringBuilder out = new StringBuilder();

    private TextReport(Story story) {
        this.story = story;
    }

    public static String of(Story story) {
        TextReport report = new TextReport(story);
        report.write();
        return Plain.forTerminal(report.out.toString());
    }

    /** For a self-check, whose score would mislead. */
    public static String withoutScore(Story story) {
        TextReport report = new TextReport(story);
        report.out.append(story.title() + ": self-check\n");
        report.paragraph("", story.hasTable() ? "" : story.explanation());
        report.body();
        return Plain.forTerminal(report.out.toString());
    }

    /** Returns the words for one criterion alone. A visible one says nothing that a hidden check found. */
    public static String of(Grade grade, CriterionScore criterion) {
        Grade alone = new Grade(
                grade.student(),
                grade.status(),
                "",
                List.of(criterion),
                criterion.visible() ? List.of() : grade.mistakes(),
                List.of(),
                grade.files(),
                Decisions.NONE);
        TextReport report = new TextReport(Story.of("", alone));
        report.story.sections().forEach(report::details);
        return Plain.forTerminal(
                report.out.toString().stripTrailing().stripIndent().strip());
    }

    private void write() {
        Grade grade = story.grade();
        out.append(story.title() + ": " + Plain.line(grade.student().name()) + "\n\n" + story.headline() + "\n");
        paragraph("", story.explanation());
        body();
    }

    private void body() {
        Grade grade = story.grade();
        story.fixFirst().ifPresent(section -> paragraph("", "Fix this first: " + Story.advice(section)));
        if (!grade.decisions().lines().isEmpty()) {
            out.append("\nAdjustments\n");
            grade.decisions().lines().forEach(line -> wrap("  - ", "    ", line));
        }
        if (story.hasTable()) {
            table(grade);
        }
        for (Story.Section section :
                story.sections().stream().filter(Story.Section::told).toList()) {
            out.append("\n" + "-".repeat(WIDTH) + "\n");
            row(section.criterion().standing().label() + "  " + story.heading(section), story.points(section));
            details(section);
        }
        if (!grade.notes().isEmpty()) {
            out.append("\nNotes\n");
            grade.notes().forEach(note -> wrap("  - ", "    ", note));
        }
        if (!grade.files().isEmpty()) {
            out.append("\nFiles graded, each with the start of its SHA-256\n");
            grade.files().forEach(this::file);
        }
    }

    private void table(Grade grade) {
        String exercise = "";
        for (CriterionScore criterion : grade.criteria()) {
            if (!criterion.exercise().equals(exercise)) {
                exercise = criterion.exercise();
                out.append("\n" + exercise + "\n");
            }
            row(String.format("  %-7s %s", criterion.standing().label(), criterion.title()), Pages.points(criterion));
        }
        paragraph("", story.footnote());
    }

    private void row(String left, String points) {
        out.append(left + " ".repeat(Math.max(2, WIDTH - left.length() - points.length())) + points + "\n");
    }

    private void details(Story.Section section) {
        section.failures().stream().findFirst().ifPresent(first -> {
            paragraph("  ", first.sentence());
            place(first, "  ");
            first.evidence()
                    .forEach(evidence -> out.append("\n"
                            + TextEvidence.of(evidence, WIDTH - 4).indent(4).replaceAll("(?m) +$", "")));
        });
        paragraph("  ", section.mistake());
        paragraph("  ", section.hint().isEmpty() ? "" : "Hint: " + section.hint());
        if (section.failures().size() > 1) {
            out.append("\n  Also:\n");
            for (Failure failure :
                    section.failures().subList(1, section.failures().size())) {
                wrap("  - ", "    ", failure.sentence());
                place(failure, "    ");
            }
        }
        if (!story.alsoCosts(section).isEmpty()) {
            out.append("\n  The same cause shows here too:\n");
            story.alsoCosts(section).forEach(line -> wrap("  - ", "    ", line));
        }
    }

    private void place(Failure failure, String indent) {
        SourceLine line = failure.line();
        if (line != null && !failure.actual().equals("does not compile")) {
            out.append(indent + "At " + Plain.line(line.file()) + ", line " + line.number() + ":  " + story.code(line)
                    + "\n");
        }
    }

    private void file(GradedFile file) {
        out.append("  " + file.fingerprint() + "  " + Plain.line(file.path()) + "\n");
        if (!file.unreached().isEmpty()) {
            wrap(
                    " ".repeat(16),
                    " ".repeat(16),
                    "Lines that no check reached (not scored): " + Pages.ranges(file.unreached()));
        }
    }

    private void paragraph(String indent, String text) {
        if (!text.isEmpty()) {
            out.append("\n");
            wrap(indent, indent, text);
        }
    }

    private void wrap(String firstIndent, String indent, String text) {
        StringBuilder line = new StringBuilder(firstIndent);
        for (String word : text.split("\\s+", -1)) {
            if (line.length() + word.length() > WIDTH && line.length() > indent.length()) {
                out.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(indent);
            }
            line.append(word).append(' ');
        }
        out.append(line.toString().stripTrailing()).append('\n');
    }
}

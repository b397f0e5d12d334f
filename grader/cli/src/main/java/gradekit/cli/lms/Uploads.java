package gradekit.cli.lms;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Settings;
import gradekit.cli.course.Zips;
import gradekit.cli.intake.Origin;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Writes what goes back to the LMS: the filled-in export, and the zip of reports. */
public record Uploads(Rubric rubric, Settings settings, OutputFolder out) {

    /** Writes those that apply, and returns what to tell the instructor. The teams are the students who have partners. */
    public List<String> write(
            Origin origin,
            List<Submission> submissions,
            List<Summary> students,
            Optional<Enrolment> enrolment,
            Set<String> teams)
            throws IOException {
        List<Summary> present =
                students.stream().filter(it -> it.status() != Status.MISSING).toList();
        List<String> all = rubric.exercises().stream().map(Exercise::id).toList();
        List<String> attempted = all.stream()
                .filter(id -> present.stream().anyMatch(it -> it.attempted().contains(id)))
                .toList();
        Optional<FeedbackZip> feedback = origin instanceof Lms lms && lms.takesFeedback()
                ? Optional.of(FeedbackZip.of(submissions, students, out))
                : Optional.empty();
        if (attempted.size() < all.size() && (enrolment.isPresent() || feedback.isPresent())) {
            String absent = all.stream().filter(id -> !attempted.contains(id)).collect(joining(" or "));
            return List.of("Nobody handed in " + absent + ", so nothing was written for upload."
                    + (attempted.isEmpty()
                            ? ""
                            : " If it was not set, add --only " + String.join(",", attempted) + "."));
        }
        List<String> lines = new ArrayList<>();
        if (feedback.isPresent()) {
            boolean any = !feedback.get().entries().isEmpty();
            if (any) {
                out.write(OutputPaths.FEEDBACK, Zips.of(feedback.get().entries()));
            }
            lines.add("Feedback:    " + (any ? out.root().resolve(OutputPaths.FEEDBACK) : "none"));
            feedback.get().leftOut().forEach(line -> lines.add("  left out:  " + line));
        }
        if (enrolment.isPresent()) {
            lines.addAll(write(
                    enrolment.get().fill(students, settings.zeroMissing(), teams),
                    enrolment.get().columnName()));
            enrolment.get().warnings(teams).forEach(line -> lines.add("  warning:   " + line));
            if (enrolment.get().fitsNoneOf(present.size())) {
                lines.add(
                        "No submission fits a row of the export. Is it the export for this assignment, as the LMS wrote it?");
            }
        }
        return lines;
    }

    // The upload keeps the export's ending, separator and encoding.
    private List<String> write(Enrolment.Filled filled, String column) throws IOException {
        CsvTable table = filled.original();
        String name = table.file().toString().toLowerCase(Locale.ROOT).endsWith(".xls") ? "upload.xls" : "upload.csv";
        String mark = table.charset().name().startsWith("UTF-16") ? "\uFEFF" : "";
        out.write(name, (mark + CsvTable.csv(filled.lines(), table.separator())).getBytes(table.charset()));
        int rows = filled.lines().size() - 1;
        String summary = "Upload:      " + out.root().resolve(name) + " (" + rows + " of "
                + (rows + filled.leftOut().size()) + " rows, in the column \"" + column + "\")";
        List<String> lines = new ArrayList<>(List.of(summary));
        filled.leftOut().forEach(line -> lines.add("  left out:  " + line));
        filled.capped()
                .forEach(
                        line -> lines.add("  capped:    " + line + ", but this import takes no more than the maximum"));
        return lines;
    }
}

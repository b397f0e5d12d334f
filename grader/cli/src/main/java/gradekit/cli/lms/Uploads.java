package gradekit.cli.lms;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Settings;
import gradekit.cli.course.Zips;
import gradekit.cli.intake.Origin;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes what goes back to the LMS: the filled-in export, and the zip of reports. */
public record Uploads(Rubric rubric, Settings settings, OutputFolder out) {
    static final String LEFT_OUT = "  left out:  ";

    /** Writes those that apply, and returns what to tell the instructor. The teams are the students who have partners. */
    public List<String> write(
            Origin origin,
            List<Submission> submissions,
            List<Summary> students,
            Optional<Enrolment> enrolment,
            Set<String> teams)
            throws IOException {
        List<String> attempted = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (Exercise exercise : rubric.exercises()) {
            if (students.stream().anyMatch(student -> hasAttempted(student, exercise))) {
                attempted.add(exercise.id());
            } else {
                absent.add(exercise.id());
            }
        }
        boolean takesFeedback = origin instanceof Lms lms && lms.takesFeedback();
        if (!absent.isEmpty() && (enrolment.isPresent() || takesFeedback)) {
            String cure =
                    attempted.isEmpty() ? "" : " If it was not set, add --only " + String.join(",", attempted) + ".";
            return List.of(
                    "Nobody handed in " + String.join(" or ", absent) + ", so nothing was written for upload." + cure);
        }
        List<String> lines = takesFeedback ? writeFeedback(submissions, students) : new ArrayList<>();
        if (enrolment.isPresent()) {
            lines.addAll(enrolment.get().writeUpload(out, students, settings.zeroMissing(), teams));
        }
        return lines;
    }

    private static boolean hasAttempted(Summary student, Exercise exercise) {
        return student.status() != Status.MISSING && student.attempted().contains(exercise.id());
    }

    /** Packs the reports of the settled students, as they stand in the output folder. */
    private List<String> writeFeedback(List<Submission> submissions, List<Summary> students) throws IOException {
        Map<String, String> paths = new HashMap<>();
        submissions.forEach(submission ->
                paths.put(submission.student().id(), submission.info().feedbackPath()));
        Map<String, byte[]> entries = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (Summary summary : students) {
            Student student = summary.student();
            String path = paths.getOrDefault(student.id(), "");
            String file = path.endsWith(".txt") ? OutputPaths.text(student) : OutputPaths.html(student);
            byte[] report = path.isEmpty() ? null : out.read(file).orElse(null);
            if (summary.status() == Status.GRADED && report != null) {
                entries.put(path, path.endsWith(".zip") ? Zips.of(Map.of("report.html", report)) : report);
            } else if (summary.status() == Status.GRADED) {
                lines.add(LEFT_OUT + student.label() + ": the LMS has no upload of theirs to attach it to; send "
                        + OutputPaths.html(student) + " yourself");
            } else if (summary.status() != Status.MISSING || !path.isEmpty()) {
                lines.add(LEFT_OUT + student.label() + ": " + summary.status());
            }
        }
        if (!entries.isEmpty()) {
            out.write(OutputPaths.FEEDBACK, Zips.of(entries));
        }
        lines.add(0, "Feedback:    " + (entries.isEmpty() ? "none" : out.root().resolve(OutputPaths.FEEDBACK)));
        return lines;
    }
}

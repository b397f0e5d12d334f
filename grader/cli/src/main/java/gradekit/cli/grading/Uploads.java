package gradekit.cli.grading;

import static java.util.stream.Collectors.joining;

import gradekit.cli.gradebook.FeedbackZip;
import gradekit.cli.gradebook.Gradebook;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Layout;
import gradekit.cli.report.Overview;
import gradekit.cli.result.Status;
import gradekit.cli.result.Summary;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.store.OutputFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes what goes back to the LMS. */
public final class Uploads {

    private Uploads() {}

    /** Writes the gradebook and the feedback zip where they apply, and returns what to tell the instructor. */
    public static List<String> write(
            Overview overview, List<Submission> submissions, @Nullable Gradebook gradebook, OutputFolder out)
            throws IOException {
        List<Summary> present = overview.students().stream()
                .filter(it -> it.status() != Status.MISSING)
                .toList();
        List<String> all =
                overview.rubric().parts().stream().map(Rubric.Part::id).toList();
        List<String> attempted = all.stream()
                .filter(id -> present.stream().anyMatch(it -> it.attempted().contains(id)))
                .toList();
        Optional<byte[]> feedback = FeedbackZip.of(submissions, overview.students(), out);
        if (attempted.size() < all.size() && (gradebook != null || feedback.isPresent())) {
            String absent = all.stream().filter(id -> !attempted.contains(id)).collect(joining(" or "));
            return List.of("Nobody handed in " + absent + ", so nothing was written for upload."
                    + (attempted.isEmpty()
                            ? ""
                            : " If it was not set, add --only " + String.join(",", attempted) + "."));
        }
        List<String> lines = new ArrayList<>();
        if (feedback.isPresent()) {
            out.write(Layout.FEEDBACK, feedback.get());
            lines.add("Feedback:    " + out.root().resolve(Layout.FEEDBACK));
        }
        if (gradebook != null) {
            Gradebook.Upload upload = gradebook.fill(overview.students());
            out.write(upload.fileName(), upload.text().getBytes(upload.charset()));
            lines.add("Upload:      " + out.root().resolve(upload.fileName()) + " (" + upload.rows() + " of "
                    + (upload.rows() + upload.leftOut().size()) + " rows)");
            upload.leftOut().forEach(line -> lines.add("  left out:  " + line));
            if (gradebook.fitsNoneOf(present.size())) {
                lines.add(
                        "No submission fits a row of the export. Is it the export for this assignment, as the LMS wrote it?");
            }
        }
        return lines;
    }
}

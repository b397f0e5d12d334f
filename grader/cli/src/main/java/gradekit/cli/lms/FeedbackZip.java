package gradekit.cli.lms;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The zip of reports that an LMS takes back.
 *
 * @param leftOut a line for each student who has a report, and is not in it
 */
record FeedbackZip(Map<String, byte[]> entries, List<String> leftOut) {
    /** Packs the reports of the settled students, as they stand in the output folder. */
    static FeedbackZip of(List<Submission> submissions, List<Summary> students, OutputFolder out) throws IOException {
        Map<String, String> paths = submissions.stream()
                .collect(toMap(it -> it.student().id(), it -> it.info().feedbackPath()));
        FeedbackZip zip = new FeedbackZip(new TreeMap<>(), new ArrayList<>());
        for (Summary summary : students) {
            Student student = summary.student();
            String path = paths.getOrDefault(student.id(), "");
            Optional<byte[]> report = path.isEmpty()
                    ? Optional.empty()
                    : out.read(path.endsWith(".txt") ? OutputPaths.text(student) : OutputPaths.html(student));
            if (summary.status() == Status.GRADED && report.isPresent()) {
                zip.entries.put(
                        path, path.endsWith(".zip") ? Zips.of(Map.of("report.html", report.get())) : report.get());
            } else if (summary.status() != Status.MISSING || !path.isEmpty()) {
                zip.leftOut.add(student.label() + ": "
                        + (summary.status() != Status.GRADED
                                ? summary.status()
                                : "the LMS has no upload of theirs to attach it to; send " + OutputPaths.html(student)
                                        + " yourself"));
            }
        }
        return zip;
    }
}

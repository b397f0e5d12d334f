package gradekit.cli.lms;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.Layout;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.Zips;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The zip of reports that an LMS takes back. */
final class FeedbackZip {

    private FeedbackZip() {}

    /** Packs the reports of the settled students, as they stand in the output folder. */
    static Optional<byte[]> of(List<Submission> submissions, List<Summary> students, OutputFolder out)
            throws IOException {
        Set<String> settled = students.stream()
                .filter(it -> it.status() == Status.GRADED)
                .map(it -> it.student().id())
                .collect(toSet());
        Map<String, byte[]> entries = new TreeMap<>();
        for (Submission submission : submissions) {
            String path = submission.info().feedbackPath();
            Student student = submission.student();
            if (!path.isEmpty() && settled.contains(student.id())) {
                Optional<byte[]> report = out.read(path.endsWith(".txt") ? Layout.text(student) : Layout.html(student));
                if (report.isPresent()) {
                    entries.put(
                            path, path.endsWith(".zip") ? Zips.of(Map.of("report.html", report.get())) : report.get());
                }
            }
        }
        return entries.isEmpty() ? Optional.empty() : Optional.of(Zips.of(entries));
    }
}

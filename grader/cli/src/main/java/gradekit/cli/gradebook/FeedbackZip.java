package gradekit.cli.gradebook;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.intake.Submission;
import gradekit.cli.report.Layout;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.result.Summary;
import gradekit.cli.store.OutputFolder;
import gradekit.cli.store.Zips;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The zip of reports that Canvas, Moodle or Brightspace takes back. */
public final class FeedbackZip {

    private FeedbackZip() {}

    /** Packs the reports of the settled students, as they stand in the output folder. */
    public static Optional<byte[]> of(List<Submission> submissions, List<Summary> students, OutputFolder out)
            throws IOException {
        Set<String> settled = students.stream()
                .filter(it -> it.status() == Status.GRADED)
                .map(it -> it.student().id())
                .collect(toSet());
        Map<String, byte[]> entries = new TreeMap<>();
        for (Submission submission : submissions) {
            String path = submission.handin().feedbackPath();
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

package gradekit.cli.grading;

import gradekit.cli.course.Layout;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.course.Spelling;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to grade, and how.
 *
 * @param student the id of the one student to regrade; null to grade everyone
 * @param isolate whether every submission gets a JVM of its own
 * @param junit whether to write {@code junit.xml}
 */
public record Request(
        Path input,
        Intake.Shape shape,
        Path out,
        Settings settings,
        @Nullable String student,
        boolean coverage,
        boolean isolate,
        boolean junit) {

    void requireSeparateFolders() throws IOException {
        if (PreviousRun.isIn(input)) {
            throw new BadInput(input + " holds the reports of an earlier run. Give the submissions instead.");
        }
        if (Files.exists(input) && Files.exists(out) && Files.isSameFile(input, out)) {
            throw new BadInput("The reports would be written among the submissions. Choose another folder with --out.");
        }
    }

    List<Submission> choose(List<Submission> everyone) {
        List<Submission> chosen = everyone.stream()
                .filter(it ->
                        student == null || Spelling.caseless(it.student().id()).equals(Spelling.caseless(student)))
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInput("There is no student \"" + student + "\" in " + input + ". Use an id from grades.csv.");
        }
        return chosen;
    }

    /** Whether a file that an earlier run wrote, and this one did not, should go. */
    boolean outdates(String file, List<Submission> chosen) {
        return Layout.OPTIONAL_FILES.contains(file)
                || (student == null
                        ? file.matches("(?s)(students|staff)/.*")
                        : Layout.all(chosen.get(0).student()).contains(file));
    }
}

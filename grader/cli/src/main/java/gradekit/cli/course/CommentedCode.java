package gradekit.cli.course;

import gradekit.harness.compile.Source;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps each version of a student's code that has comments, so that their lines can be found again in a later one. */
public final class CommentedCode {
    private CommentedCode() {}

    /** Keeps the sources under their fingerprint. */
    public static void keep(OutputFolder out, String submission, List<Source> sources) throws IOException {
        if (!Files.exists(out.root().resolve(OutputPaths.OWN).resolve(nameOf(submission)))) {
            out.writeRecord(nameOf(submission), Wire.JSON.writeValueAsBytes(sources));
        }
    }

    /** Returns the sources with this fingerprint; none if they were not kept. */
    public static List<Source> read(Path out, String submission) {
        try {
            Path file = out.resolve(OutputPaths.OWN).resolve(nameOf(submission));
            return List.of(Wire.JSON.readValue(file.toFile(), Source[].class));
        } catch (IOException missingOrDamaged) {
            return List.of();
        }
    }

    private static String nameOf(String submission) {
        return "commented/" + NameNormalizer.forFileName(submission) + ".json";
    }
}

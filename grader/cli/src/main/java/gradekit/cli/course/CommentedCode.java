package gradekit.cli.course;

import gradekit.harness.compile.Source;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps each version of a student's code that has comments, so that their lines can be found again in a later one. */
public final class CommentedCode {
    private CommentedCode() {}

    /** Keeps the sources under their fingerprint. */
    public static void keep(OutputFolder out, String submission, List<Source> sources) {
        try {
            if (!Files.exists(out.root().resolve(pathOf(submission)))) {
                out.writeRecord(pathOf(submission), Wire.JSON.writeValueAsBytes(sources));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the sources with this fingerprint; none if they were not kept. */
    public static List<Source> read(Path out, String submission) {
        try {
            return List.of(Wire.JSON.readValue(out.resolve(pathOf(submission)).toFile(), Source[].class));
        } catch (IOException missingOrDamaged) {
            return List.of();
        }
    }

    private static String pathOf(String submission) {
        return OutputPaths.OWN + "/commented/" + NameNormalizer.forFileName(submission) + ".json";
    }
}

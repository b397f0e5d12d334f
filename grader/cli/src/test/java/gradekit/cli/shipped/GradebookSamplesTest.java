package gradekit.cli.shipped;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Invented downloads, exports and decisions with the slips that staff and LMSs really make. */
@Tag("shipped")
class GradebookSamplesTest {
    @TempDir
    Path temp;

    // What a run must say is looked for in its output, its upload and the names in its feedback zip.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            bad-crc                     | bitflip.zip --only pegjump | bitflip: review && was not opened | graded
            blackboard-dutch            | | iashgrove,20.00 && dwexley,20.00 | left out
            blackboard-group            | | iashgrove,20.00 && group work | dwexley,0
            brightspace-day-first       | | #iashgrove,20.00 && #dwexley,16.00 | left out
            canvas-final-score          | submissions.zip --gradebook export.csv | drops a column whose title contains "Final Score" | grade.sh:
            canvas-group-zero           | | iashgrove,A,20.00 && group work | A,0.00
            canvas-number-in-file-name  | | 4101: graded && 4102: graded && 60 / 60 | review
            canvas-targz-feedback       | submissions.zip --gradebook export2.csv | Uma Cole (1003): the LMS has no upload && 1004: graded | warning
            case-twins                  | class --only pegjump | "lee" could mean Lee or lee-2 | graded
            column-substring            | dl --only pegjump --gradebook export.csv --column Homework1 | No column has that name | Upload:
            misnamed-column             | dl --only pegjump --config old.toml | row 2: the column "due date" | Upload:
            moodle-3x-feedback          | | Ines Ashgrove_501_assignsubmission_file_/report.html | left out
            moodle-draft                | | Ines Ashgrove (501) is only a draft | grade.sh:
            moodle-extension            | | Ines Ashgrove,20.00 && has an extension | Wexley,0.00
            moodle-french               | | English (Moodle: or German) | Upload:
            moodle-submitted-but-absent | | the export shows a hand-in | Wexley,0.00
            moodle-us-dates             | | Ines Ashgrove,16.00 | left out
            next-homework-same-folder   | hw3 --only pegjump --config hw3.toml; hw4 --only queens --config hw4.toml | holds decisions about pegjump | graded
            student-changed-late-rule   | dl --only pegjump --config old.toml; dl --only pegjump --config new.toml --student ann | the late rule has changed && Ann,32.00 | graded.
            unclosed-quote              | class --only pegjump --gradebook export.csv | row 2: a quotation mark | Upload:
            zero-over-grade             | dl --only pegjump --gradebook export.csv --zero-missing | the export already has 19.00 | A,0.00
            """)
    void eachGivesItsResult(String name, String calls, String says, String never) throws IOException {
        FileUtils.copyDirectory(Shipped.SAMPLES.resolve("gradebook/" + name).toFile(), temp.toFile());
        String result = "";
        for (String call :
                requireNonNullElse(calls, "download.zip --config settings.toml").split("; ")) {
            result = grade(call);
        }
        assertThat(result).contains(says.split(" && ")).doesNotContain(never);
    }

    @Test
    void aDecisionWhoseRecordIsLostGoesBackToReviewAndStaysThere() throws IOException {
        FileUtils.copyDirectory(
                Shipped.SAMPLES.resolve("gradebook/damaged-ledger").toFile(), temp.toFile());
        String call = "class --only pegjump --gradebook export.csv";
        assertThat(grade(call)).contains("Bob,28.00");
        FileUtils.copyDirectory(
                temp.resolve("resubmission").toFile(), temp.resolve("class/bob").toFile());
        Path ledger = temp.resolve("reports/.gradekit/ledger.json");
        Fixtures.write(ledger, Fixtures.read(ledger).substring(0, 100));
        assertThat(grade(call)).contains("bob: review", "Ann,40.00", "damaged or gone");
        assertThat(grade(call)).contains("bob: review");
        Files.delete(ledger);
        assertThat(grade(call)).contains("bob: review");
    }

    private String grade(String call) throws IOException {
        Path out = temp.resolve("reports");
        Stream<Object> words =
                Stream.of(call.split(" ")).map(word -> Files.exists(temp.resolve(word)) ? temp.resolve(word) : word);
        Run run = Run.inProcess(
                Kits.SHIPPED,
                Stream.concat(words, Stream.of("--rubric", Shipped.RELEASED_RUBRIC, "-o", out))
                        .toArray());
        return run.out()
                + run.err()
                + (Files.exists(out.resolve("upload.csv")) ? run.file("upload.csv") : "")
                + (Files.exists(out.resolve("feedback.zip"))
                        ? new String(Files.readAllBytes(out.resolve("feedback.zip")), ISO_8859_1)
                        : "");
    }
}

package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped rubric, with its slips, on weak work. Each list gives the model-labelled range of a fair score. */
@Tag("shipped")
class WeakSamplesTest {
    private static final double FAR = 4;

    @TempDir
    Path temp;

    @Test
    void mostWeakSubmissionsGetAFairScoreAndNoneAnUnfairOneSilently() throws IOException {
        List<String[]> rows = Files.readAllLines(Shipped.SAMPLES.resolve("weak.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        for (String[] row : rows) {
            FileUtils.copyDirectory(
                    Shipped.SAMPLES.resolve("weak/" + row[0]).toFile(),
                    temp.resolve("class/" + row[0]).toFile());
        }
        Run run = Run.on(Kits.SHIPPED, temp.resolve("class"), "--class", "-o", temp.resolve("out"));

        int counted = 0;
        int fair = 0;
        for (String[] row : rows) {
            JsonNode score = run.result(row[0]).get("score");
            double off = score.isNull()
                    ? Double.NaN
                    : Math.max(
                            Double.parseDouble(row[2]) - score.asDouble(),
                            score.asDouble() - Double.parseDouble(row[3]));
            assertThat(off > FAR && !run.file("review.csv").contains("\n" + row[0] + ","))
                    .as(row[0] + " gets " + score)
                    .isFalse();
            boolean needsNewerJdk =
                    row[0].matches("\\w+-new-.*") && Runtime.version().feature() < 25;
            if (!row[0].startsWith("q-orig-") && !needsNewerJdk) {
                counted++;
                fair += off <= 1 ? 1 : 0;
            }
        }
        assertThat(run.exit()).isZero();
        assertThat(run.out()).doesNotContain("broke off");
        assertThat(fair).as("fair scores of " + counted).isGreaterThanOrEqualTo((int) Math.ceil(counted * 0.85));
    }

    @Test
    void rightSamplesNeedNoEditAndWrongOnesStayBelowFullMarks() throws IOException {
        List<Shipped.Case> samples = Shipped.oneIn(5, "right", "wrong");
        samples.forEach(it -> Fixtures.student(temp.resolve("class/" + it.name()), it.sources()));

        Run run = Run.on(Kits.SHIPPED, temp.resolve("class"), "-o", temp.resolve("out"));

        for (Shipped.Case it : samples) {
            JsonNode result = run.result(it.name());
            assertThat(result.get("status").asText()).as(it.name()).isEqualTo("graded");
            assertThat(result.get("score").asDouble() == 100)
                    .as(it.name())
                    .isEqualTo(it.name().startsWith("right"));
            assertThat(result.get("slips").isEmpty() || it.name().startsWith("wrong"))
                    .as(it.name())
                    .isTrue();
        }
    }
}

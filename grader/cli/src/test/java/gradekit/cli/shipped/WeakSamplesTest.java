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
import java.util.Map;
import java.util.stream.Stream;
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
    void chanceEarnsLittleAndFaultsAddUp() {
        String right = Fixtures.read(Shipped.SAMPLES.resolve("weak/peg-only-size9/PegJump.java"))
                .replace("[9]", "[10]");
        String greedy = right.replace("jumps > best", "best == 0");
        String formula = "class PegJump { int maxJump(int[] pegs) { return Math.max(0, pegs.length - 2); } }";
        Map.of(
                        "bent",
                        Fixtures.read(Shipped.SAMPLES.resolve("wrong/bent-jumps.java")),
                        "formula",
                        formula,
                        "greedy",
                        greedy,
                        "greedy-and-one-jump-short",
                        greedy.replace(", {9, 8, 7}", ""))
                .forEach((name, text) -> Fixtures.write(temp.resolve("class/" + name + "/PegJump.java"), text));
        String legal = "public boolean legal(int i, int j) {";
        String refusal = " for (boolean[] all : board) for (boolean queen : all) if (queen) return false;";
        Fixtures.student(
                temp.resolve("class/refuses"),
                Shipped.inQueens(legal, legal + refusal).subList(1, 2));

        Run run = Run.on(
                Kits.SHIPPED, temp.resolve("class"), "--rubric", Shipped.RELEASED_RUBRIC, "-o", temp.resolve("out"));

        assertThat(Stream.of("bent", "formula", "greedy", "greedy-and-one-jump-short", "refuses")
                        .map(run::score))
                .containsExactly("22", "0", "22", "19.13", "42");
        assertThat(run.report("greedy"))
                .contains("new PegJump().maxJump(new int[] {0, 2, 3")
                .doesNotContain("pegJump2");
    }

    @Test
    void rightSamplesNeedNoEditAndWrongOnesStayBelowFullMarks() throws IOException {
        List<Shipped.Case> samples = Shipped.oneIn(5, "right", "wrong");
        samples.forEach(sample -> Fixtures.student(temp.resolve("class/" + sample.name()), sample.sources()));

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

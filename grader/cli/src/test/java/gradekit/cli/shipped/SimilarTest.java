package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Model-written copies, each disguised by new names, order, layout and added statements, among independent programs. */
@Tag("shipped")
class SimilarTest {
    @TempDir
    Path temp;

    @Test
    void disguisedCopiesRankAboveIndependentPairs() throws IOException {
        for (String folder : List.of("styles", "copies")) {
            FileUtils.copyDirectory(
                    Shipped.SAMPLES.resolve(folder).toFile(),
                    temp.resolve("class").toFile());
        }
        List<String> rows = similar().file("similar.csv").lines().skip(1).toList();
        long above =
                rows.stream().takeWhile(row -> row.matches("(.*),\\1-copy,.*")).count();
        System.out.println(above + " of 30 copies rank above every independent pair");
        assertThat(above).as(String.join("\n", rows.subList(0, 40))).isGreaterThanOrEqualTo(27);
        assertThat(rows)
                .filteredOn(row -> row.contains("Near copy") || row.contains("The same"))
                .hasSizeGreaterThanOrEqualTo(27)
                .allMatch(row -> row.matches("(.*),\\1-copy,.*"));
    }

    @Test
    void theSolutionAndOtherAnswersCountAndTheStarterAndPartnersDoNot() throws IOException {
        Path style = OutputPaths.entries(Shipped.SAMPLES.resolve("styles")).get(0);
        for (String id : List.of("ann", "bo")) {
            FileUtils.copyDirectory(style.toFile(), temp.resolve("class/" + id).toFile());
            Fixtures.student(temp.resolve("class/stub-" + id), Kits.SHIPPED.sourcesOf("starter"));
        }
        IntStream.range(0, 7)
                .forEach(i -> Fixtures.write(
                        temp.resolve("class/leak" + i + "/Queens.java"),
                        "// CPD-OFF <img src=x>\n#\n" + Shipped.QUEENS));
        Fixtures.write(
                temp.resolve("out/adjustments/a.csv"), "student,partner,handed-in\nann,bo,\nleak0,,2026-02-03 10:15");
        Path roster = Fixtures.write(temp.resolve("roster.csv"), "id,name\nleak0,Lea Kay\nabsent,Abe Sent");
        try (OutputFolder folder = OutputFolder.claim(temp.resolve("out"))) {
            folder.write("similar/earlier.html", "A pair of an earlier run");
        }
        Run run = similar("--against", style, "--gradebook", roster);
        assertThat(run.file("similar.csv"))
                .contains("leak3,(solution),queens,100", "ann," + style + ",pegjump,100")
                .doesNotContain("ann,bo,", "stub-");
        assertThat(run.out())
                .containsOnlyOnce(
                        "nearly all the code of Lea Kay (leak0), leak1, leak2, leak3, leak4, leak5, leak6 is");
        String row = run.file("similar.csv")
                .lines()
                .filter(line -> line.startsWith("leak0,(solution)"))
                .findFirst()
                .orElseThrow();
        String page = row.substring(row.lastIndexOf(',') + 1);
        assertThat(run.file("similar.html")).contains("href=\"" + page + "\"").doesNotContain("Abe Sent");
        assertThat(run.file(page))
                .contains("Lea Kay (leak0)", "2026-02-03 10:15, as entered by staff", "&lt;img")
                .doesNotContain("<img", "leak1");
        assertThat(temp.resolve("out/similar/earlier.html")).doesNotExist();
    }

    @Test
    void anOrdinaryRunListsIdenticalFiles() throws IOException {
        Fixtures.student(temp.resolve("class/ann"), Shipped.SOLUTION);
        for (String id : List.of("bo", "cy")) {
            Fixtures.student(temp.resolve("class/" + id), Kits.SHIPPED.sourcesOf("starter"));
        }
        String page = Run.inProcess(
                        Kits.SHIPPED,
                        temp.resolve("class"),
                        "--rubric",
                        Shipped.RELEASED_RUBRIC,
                        "-o",
                        temp.resolve("out"))
                .file("index.html");
        assertThat(page)
                .contains("<td>the model solution, ann</td><td>PegJump.java, Queens.java</td>")
                .doesNotContain("bo, cy");
    }

    private Run similar(Object... more) {
        return Run.inProcess(
                Kits.SHIPPED,
                Stream.concat(Stream.of("similar", temp.resolve("class"), "-o", temp.resolve("out")), Stream.of(more))
                        .toArray());
    }
}

package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest programs that do something unusual, each with what a fair teaching assistant would make of it. */
@Tag("shipped")
class OddProgramsTest {
    private static final Path ODD = Shipped.SAMPLES.resolve("odd");
    private static final List<String> BY_CHANCE = List.of("hashset", "montecarlo", "random", "setof");

    @TempDir
    Path temp;

    @Test
    void eachGetsItsScoreAndATrueReport() throws IOException {
        Path students = temp.resolve("class");
        FileUtils.copyDirectory(ODD.toFile(), students.toFile());
        for (String id : BY_CHANCE) {
            FileUtils.copyDirectory(
                    ODD.resolve(id).toFile(), students.resolve(id + "-twin").toFile());
        }
        Run run = Run.on(Kits.SHIPPED, students, "--rubric", Shipped.RELEASED_RUBRIC, "-o", temp.resolve("out"));

        assertThat(Stream.of("busy-wait", "oom-one-board", "setout-utf8", "static-100mb")
                        .map(run::score))
                .containsExactly("60", "95.89", "100", "40");
        assertThat(BY_CHANCE).allSatisfy(id -> assertThat(run.score(id)).isEqualTo(run.score(id + "-twin")));
        for (String id :
                List.of("class-as-java-hint", "compiler-overflow", "cp1251-identifier", "gbk-char", "no-extension")) {
            assertThat(run.file("review.csv")).contains("\n" + id + ",");
        }
        assertThat(run.report("class-as-java-hint"))
                .contains("the .java file that you wrote")
                .doesNotContain("private?");
        assertThat(run.report("gbk-char")).contains("because its encoding");
        assertThat(run.report("cp1251-identifier")).contains("because its encoding");
        assertThat(run.report("ctor-throws-size-prompt"))
                .contains("new Queens(")
                .doesNotContain("did not go back");
        assertThat(run.report("java21-getfirst")).contains("needs Java 21");
        assertThat(run.report("java25-io")).contains("needs Java 25");
        assertThat(run.report("oom-one-board")).contains("{0, 1, 3}) ran out of memory");
        assertThat(run.report("retry-flood")).contains("<<y>>", "main kept printing");
    }

    @ParameterizedTest
    @CsvSource({"gbk-char, GBK", "cp1251-identifier, windows-1251"})
    void theEncodingSettingMakesARightProgramRight(String id, String encoding) {
        Path settings = Fixtures.write(temp.resolve("s.toml"), "encoding = '" + encoding + "'");

        assertThat(Run.inProcess(Kits.SHIPPED, ODD.resolve(id), "--config", settings, "-o", temp.resolve("out"))
                        .score(id))
                .isEqualTo("100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java25-io", "java25-main"})
    @EnabledForJreRange(minVersion = 25, disabledReason = "needs JDK 25")
    void java25WorksWhereTheRubricAsksForIt(String id) {
        Path rubric = Fixtures.write(
                temp.resolve("r.toml"), Fixtures.read(Kits.SHIPPED.rubric()).replace("java = 17", "java = 25"));

        assertThat(Run.on(Kits.SHIPPED, ODD.resolve(id), "--rubric", rubric, "-o", temp.resolve("out"))
                        .score(id))
                .isEqualTo("100");
    }
}

package gradekit.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeLinesTest {

    // Each letter stands for a line, and _ for a blank one. The last column says whether the place is sure.
    @ParameterizedTest
    @CsvSource({
        "a}b}c}, 4, wxyza}b}c}, 8, true",
        "a_b_c,  4, w_x_a_b_c,  8, true",
        "abc,    2, axc,        2, true",
        "abc,    2, axyc,       2, false",
        "abcde,  1, bcdea,      5, true",
        "abc,    2, ac,         0, false"
    })
    void aLineIsFollowedThroughTheDifferences(String before, int line, String after, int moved, boolean sure) {
        Optional<CodeLines.Match> match = CodeLines.follow(
                new SourceLine("A.java", line), List.of(file("A.java", before)), List.of(file("A.java", after)));

        assertThat(match)
                .isEqualTo(Optional.of(new CodeLines.Match(new SourceLine("A.java", moved), sure))
                        .filter(found -> moved > 0));
    }

    @Test
    void aRenamedFileIsKnownByItsLines() {
        List<Source> after = List.of(file("new/B.java", "xyz"), file("new/A-1.java", "wabc"));

        assertThat(CodeLines.follow(new SourceLine("old/A.java", 2), List.of(file("old/A.java", "abc")), after))
                .contains(new CodeLines.Match(new SourceLine("new/A-1.java", 3), true));
    }

    @Test
    void withoutTheOlderCodeTheNearestLineThatReadsTheSameIsProposed() {
        assertThat(CodeLines.search(new SourceLine("A.java", 4), "b", List.of(file("A-1.java", "bxyzb"))))
                .contains(new CodeLines.Match(new SourceLine("A-1.java", 5), false));
    }

    private static Source file(String path, String letters) {
        return new Source(path, String.join("\n", letters.split("")).replace("_", ""));
    }
}

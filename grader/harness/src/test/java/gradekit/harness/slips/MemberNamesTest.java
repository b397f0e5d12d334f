package gradekit.harness.slips;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.run.MethodLookup;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemberNamesTest {
    @ParameterizedTest
    @CsvSource({"CLUB, 1", "SPADES, 0"})
    void aConstantWithNearlyTheRightNameIsRenamed(String name, int edits) throws IOException {
        Source suit = new Source("Suit.java", "enum Suit { " + name + ", HEARTS }");
        Analysis analysis =
                new ExerciseCompiler(17, List.of("Suit")).analyze(ExerciseClasses.of("Suit"), List.of(suit));
        WantedMember clubs = WantedMember.of("Suit", new MethodLookup(Object.class, "CLUBS", List.of(), ""));

        assertThat(MemberNames.edits(analysis, clubs, Set.of(clubs))).hasSize(edits);
    }

    @ParameterizedTest
    @CsvSource({"get, ''", "fetch, A method with another name"})
    void aGenericMethodHasTheTypesThatTheChecksSee(String name, String titles) throws IOException {
        Source box = new Source(
                "Box.java", "class Box<T> { T " + name + "(T[] all, java.util.List<T> more) { return all[0]; } }");
        Analysis analysis = new ExerciseCompiler(17, List.of("Box")).analyze(ExerciseClasses.of("Box"), List.of(box));
        WantedMember get =
                WantedMember.of("Box", new MethodLookup(Object.class, "get", List.of(Object[].class, List.class), ""));

        assertThat(String.join(
                        "",
                        MemberNames.edits(analysis, get, Set.of(get)).stream()
                                .map(edit -> edit.slip().title())
                                .toList()))
                .isEqualTo(titles);
    }
}

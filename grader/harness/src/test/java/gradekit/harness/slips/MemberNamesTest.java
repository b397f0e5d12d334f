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

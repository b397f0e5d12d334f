package gradekit.cli.grading;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.course.PreviousRun;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which review pages may still write into a folder, after somebody has graded it in another way. */
class ClassRulesTest {
    private static final ClassRules FIRST = rules("17", "first on 17", "first");

    @Test
    void theSameKitOnAnotherJdkIsNoNewerKit() {
        ClassRules colleagues = rules("25", "first on 25", "first");
        PreviousRun last = after(FIRST, colleagues);

        assertThat(FIRST.areOlderThan(last)).isFalse();
        assertThat(FIRST.haveOtherKitThan(last)).isFalse();
        assertThat(colleagues.areOlderThan(after(FIRST, colleagues, FIRST))).isFalse();
        assertThat(FIRST.changedSince(last)).containsExactly(ClassRules.KIT);
    }

    @Test
    void aCorrectedSuiteIsNewerOnAnyJdk() {
        ClassRules corrected = rules("25", "second on 25", "second");

        assertThat(FIRST.areOlderThan(after(FIRST, corrected))).isTrue();
        assertThat(rules("21", "first on 21", "first").areOlderThan(after(FIRST, corrected)))
                .isTrue();
        assertThat(corrected.areOlderThan(after(FIRST, corrected))).isFalse();
    }

    @Test
    void anotherBuildOfTheGraderIsNewerOnTheSameJdk() {
        assertThat(FIRST.areOlderThan(after(FIRST, rules("17", "rebuilt on 17", "first"))))
                .isTrue();
    }

    private static ClassRules rules(String jdk, String kit, String sources) {
        return new ClassRules(Map.of(ClassRules.JDK, jdk, ClassRules.KIT, kit, ClassRules.SOURCES, sources));
    }

    private static PreviousRun after(ClassRules... runs) {
        PreviousRun last = record(Map.of(), Set.of());
        for (ClassRules run : runs) {
            last = record(run.fingerprints(), run.superseding(last));
        }
        return last;
    }

    private static PreviousRun record(Map<String, String> rules, Set<String> superseded) {
        return new PreviousRun(
                1,
                Map.of(),
                List.of(),
                List.of(),
                Map.of(),
                rules,
                List.of(),
                Set.of(),
                false,
                Map.of(),
                Map.of(),
                superseded);
    }
}

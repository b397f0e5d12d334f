package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;

class SimpleTestTest {
    private static final Signature GET = Signature.of(int.class, "get", int.class);

    @Criterion("box.all")
    static class Simple {
        private final Object first = Program.current().create().call(GET, 0);

        @BeforeEach
        void before() {
            assertEquals(1, Program.current().create().call(GET, 1));
        }

        @Test
        void check() {
            assertEquals(2, Program.current().create().call(GET, 2));
        }

        @AfterEach
        void after() {
            assertEquals(first, Program.current().create().call(GET, 3).hashCode() - 3);
        }
    }

    @Criterion("box.all")
    static class Inherits extends Simple {}

    static class HasAnExtension {
        @TempDir
        Path folder;

        @Test
        void check() {}
    }

    static class SetUpTakesAnArgument {
        @BeforeEach
        void before(TestInfo info) {}

        @Test
        void check() {}
    }

    @ParameterizedTest
    @ValueSource(classes = {Inherits.class, HasAnExtension.class, SetUpTakesAnArgument.class})
    void anyOtherFeatureLeavesTheClassToJUnit(Class<?> type) {
        assertThat(SimpleTest.of(
                        type, ReflectionSupport.findMethod(type, "check").orElseThrow()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n",
                "n == 1 ? 9 : n",
                "n == 2 ? 9 : n",
                "n == 3 ? 9 : n",
                "n > 1 ? 9 : n",
                "n * n / n",
                "n + 0 / (n - 2)",
                "n + 0 / (n - 3)"
            })
    void aDirectCallGivesTheOutcomeThatJUnitGives(String answer) {
        assertThat(SimpleTest.of(
                        Simple.class,
                        ReflectionSupport.findMethod(Simple.class, "check").orElseThrow()))
                .isPresent();
        assertThat(outcomes(Simple.class, answer)).hasSize(1).isEqualTo(outcomes(Inherits.class, answer));
    }

    private static List<Outcome> outcomes(Class<?> suite, String answer) {
        InProcessWorker worker = new InProcessWorker(List.of(suite));
        Source box = new Source("Box.java", "public class Box { public int get(int n) { return " + answer + "; } }");
        return worker
                .run(new Job(
                        new Job.Setup(17, List.of("Box"), List.of(), false, Set.of()),
                        new Exercise("box", null, "Box", null, null, false, null, null, null, null),
                        Job.Supplies.NONE,
                        Job.Code.of(List.of(box)),
                        Job.Task.of(
                                worker.ready().checks().stream().map(Check::id).toList()),
                        List.of()))
                .stream()
                .filter(Message.Finished.class::isInstance)
                .map(it -> ((Message.Finished) it).outcome())
                .toList();
    }
}

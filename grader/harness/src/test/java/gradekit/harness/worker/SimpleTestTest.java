package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        assertThat(isSimple(type)).isFalse();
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
        assertThat(isSimple(Simple.class)).isTrue();
        assertThat(outcomes(Simple.class, answer)).hasSize(1).isEqualTo(outcomes(Inherits.class, answer));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n",
                "n == 0 ? 9 : n",
                "n == 1 ? 9 : n",
                "n == 2 ? 9 : n",
                "n == 3 ? 9 : n",
                "n == 4 ? 9 : n",
                "n > 1 ? 9 : n",
                "n > 2 ? 9 : n",
                "n * n / n",
                "n + 0 / (n - 2)",
                "n + 0 / (n - 3)",
                "n + made++",
                "n == 2 ? get(n) : n"
            })
    void aDirectCallOfAPlainTestGivesTheOutcomeThatJUnitGives(String answer) throws IOException {
        String tests = """
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                class BoxTest %s {
                    final Box box = new Box();
                    final int first = box.get(0);
                    @BeforeEach void before() { assertEquals(1, box.get(1)); }
                    @Test void one() { assertEquals(2, box.get(2)); }
                    @Test @DisplayName("The other") void other() { Assumptions.assumeTrue(box.get(4) == 4); }
                    @AfterEach void after() { assertEquals(first, box.get(3) - 3); }
                }
                """;
        PlainSuite direct = new PlainSuite(List.of(box("n")), List.of(), tests.formatted(""));
        PlainSuite byJUnit = new PlainSuite(List.of(box("n")), List.of(), tests.formatted("implements Cloneable"));

        assertThat(PlainSuite.outcomesIn(direct.run(List.of(box(answer)), Set.of())))
                .hasSize(2)
                .isEqualTo(PlainSuite.outcomesIn(byJUnit.run(List.of(box(answer)), Set.of())));
    }

    @Test
    void whatATestKeepsInStaticFieldsDoesNotReachTheNextTest() throws IOException {
        PlainSuite suite = new PlainSuite(List.of(box("n")), List.of(), """
                import org.junit.jupiter.api.*;
                class BoxTest {
                    @Test void one() { Assertions.assertEquals(0, new Box().get(Helper.next())); }
                    @Test void other() { Assertions.assertEquals(0, new Box().get(Helper.next())); }
                }
                class Helper { static int count; static int next() { return count++; } }
                """);

        assertThat(suite.failures(List.of(box("n")), List.of())).isEmpty();
    }

    @Test
    void aProgramsStaticFieldsAreLetGoAfterEachTest() throws IOException {
        String watcher = """
                class Watcher {
                    @org.junit.jupiter.api.Test void collected() {
                        new Box().get(0);
                        System.gc();
                        assert ((java.lang.ref.Reference<?>) System.getProperties().remove("first copy")).get() == null;
                    }
                }
                class BoxTest {
                    @org.junit.jupiter.api.Test void first() {
                        System.getProperties().put("first copy", new java.lang.ref.WeakReference<>(Box.class.getClassLoader()));
                    }
                }
                """;

        assertThat(new PlainSuite(List.of(box("n")), List.of(), watcher)
                        .failures(List.of(box("n + made++")), List.of()))
                .isEmpty();
    }

    private static Source box(String answer) {
        String field = answer.contains("made") ? "static int made; " : "";
        return new Source(
                "Box.java", "public class Box { " + field + "public int get(int n) { return " + answer + "; } }");
    }

    private static boolean isSimple(Class<?> type) {
        List<TestMethod> tests = new ArrayList<>();
        try {
            new JUnitPlatform(new byte[0])
                    .discover(List.of(type), test -> TestMethod.ofJupiter(test).ifPresent(tests::add));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return SimpleTest.of(tests.get(0)).isPresent();
    }

    private static List<Outcome> outcomes(Class<?> suite, String answer) {
        InProcessWorker worker = new InProcessWorker(List.of(suite));
        return worker
                .run(new Job(
                        new Job.Setup(17, List.of("Box"), List.of(), false, Set.of()),
                        new Exercise("box", null, "Box", null, null, false, null, null, null, null),
                        Job.Supplies.NONE,
                        Job.Code.of(List.of(box(answer))),
                        Job.Task.of(
                                worker.ready().checks().stream().map(Check::id).toList()),
                        List.of()))
                .stream()
                .filter(Message.Finished.class::isInstance)
                .map(message -> ((Message.Finished) message).outcome())
                .toList();
    }
}

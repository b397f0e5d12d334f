package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What JUnit 4's failures look like in a report, and its timeouts. */
class JUnit4Test {
    private static final String BOX = """
            public class Box {
                public int size() { return 3; }
                public String name() { return "box"; }
                public void grow(int by) { if (by < 0) throw new IllegalArgumentException(); }
                public void work() { }
            }
            """;
    private static final String TESTS = """
            import static org.junit.Assert.*;
            import org.junit.*;
            import org.junit.rules.*;
            public class BoxTest {
                @Rule public ExpectedException thrown = ExpectedException.none();
                @Test public void size() { assertEquals("a new box", 3, new Box().size()); }
                @Test public void name() { assertEquals("box", new Box().name()); }
                @Test(expected = IllegalArgumentException.class) public void byAnnotation() { new Box().grow(-1); }
                @Test public void byAssertion() { assertThrows(IllegalArgumentException.class, () -> new Box().grow(-1)); }
                @Test public void byRule() { thrown.expect(IllegalArgumentException.class); new Box().grow(-1); }
            }
            public class TimedTest {
                @Test(timeout = 100) public void inTime() { new Box().work(); }
            }
            public class RuledTest {
                @Rule public Timeout limit = new Timeout(100, java.util.concurrent.TimeUnit.MILLISECONDS);
                @Test public void inTimeByRule() { new Box().work(); }
            }
            """;

    private static PlainSuite suite;

    @BeforeAll
    static void compileTheSuite() throws IOException {
        suite = new PlainSuite(List.of(new Source("Box.java", BOX)), List.of(), TESTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            return 3     | return 4           | size | box.size() returned 4, but it should return 3.
            return "box" | return "bag"       | name | box.name() returned "bag", but it should return "box".
            by < 0       | by < -9            | byAnnotation byAssertion byRule | box.grow(-1) threw nothing, but it should throw IllegalArgumentException.
            new IllegalArgument | new Arithmetic | byAnnotation byAssertion byRule | box.grow(-1) threw ArithmeticException, but it should throw IllegalArgumentException.
            work() {     | work() { while (true) {} | inTime inTimeByRule | box.work() did not finish, and was stopped.
            """)
    void aFailureIsToldAsJupitersIs(String old, String replacement, String tests, String sentence) {
        TreeMap<String, Outcome> failures =
                suite.failures(List.of(new Source("Box.java", BOX.replace(old, replacement))), List.of());

        assertThat(failures.keySet()).containsExactly(tests.split(" "));
        assertThat(failures.values())
                .extracting(outcome -> outcome.failure().sentence())
                .containsOnly(sentence);
    }

    @Test
    void aTimeoutHoldsWithoutAThreadOfItsOwn() throws IOException {
        String slow = "work() { java.math.BigInteger.valueOf(7).pow(100_000).toString();";
        PlainSuite strict = new PlainSuite(List.of(new Source("Box.java", BOX)), List.of(), TESTS.replace("100", "1"));

        TreeMap<String, Outcome> failures =
                strict.failures(List.of(new Source("Box.java", BOX.replace("work() {", slow))), List.of());

        assertThat(failures.keySet()).containsExactly("inTime", "inTimeByRule");
        assertThat(failures.values())
                .extracting(outcome -> outcome.failure().actual())
                .containsOnly("took longer than this check allows");
    }
}

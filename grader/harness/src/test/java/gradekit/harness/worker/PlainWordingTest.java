package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a beginner is told when a plain test fails in one of the less obvious ways. */
class PlainWordingTest {
    private static final String BOX = """
            import java.util.*;
            public class Box implements Iterable<String> {
                public static final int MOST = 9;
                static int made;
                enum Size { SMALL, LARGE }
                Size size;
                Box(Size size) { this.size = size; made++; }
                static int made() { return made; }
                String row() { return "a  b\\n"; }
                void take() { throw new IllegalStateException(); }
                public Iterator<String> iterator() { return List.of("a").iterator(); }
                public boolean equals(Object other) { return other instanceof Box box && box.size == size; }
                public String toString() { return "a box"; }
                public static void main(String[] args) { if (args != null) System.out.print("Hi"); }
            }
            """;
    private static final String TESTS = """
            import static org.assertj.core.api.Assertions.*;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.Test;
            class BoxTest {
                Box box() { return new Box(Box.Size.SMALL); }
                @Test void row() { assertEquals("a  b\\n", box().row()); }
                @Test void ending() { assertThat(box().row()).endsWith(" b\\n"); }
                @Test void take() { assertThatThrownBy(box()::take).isInstanceOf(IllegalStateException.class); }
                @Test void iterates() { Iterable<String> all = box(); assertEquals("a", all.iterator().next()); }
                @Test void equal() { assertEquals(box(), box()); }
                @Test void counts() { box(); assertEquals(1, Box.made()); }
                @Test void none() { assertEquals(0, Box.made()); }
                @Test void most() throws Exception { assertEquals(9, Box.class.getField("MOST").get(null)); }
                @Test void reflected() throws Exception { Box.class.getMethod("main", String[].class).invoke(null, (Object) null); }
                @Test void greets() throws Exception {
                    var out = new uk.org.webcompere.systemstubs.stream.SystemOut();
                    out.execute(() -> Box.main(new String[0]));
                    assertEquals("Hi", out.getText());
                }
            }
            """;

    private static PlainSuite suite;

    @BeforeAll
    static void compileTheSuite() throws IOException {
        suite = new PlainSuite(List.of(new Source("Box.java", BOX)), List.of(), TESTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a  b                        | a b             | row       | yours:    "a b\\n"
            a  b                        | a  c            | ending    | "a  c\\n" to end with: " b\\n"
            IllegalStateException       | Error           | take      | box.take() threw Error, but it should throw IllegalStateException.
            implements Iterable<String> | ~~              | iterates  | Your Box is not a kind of Iterable
            box.size == size            | false           | equal     | does your equals(Object) say
            box.size == size            | false           | equal     | The check "equal" found
            static int made()           | int made()      | none      | Your made is not static
            public static final         | static final    | most      | The check "most" did not find MOST.
            System.out                  | System.err      | greets    | some of it to System.err
            print("Hi");                | print("Hi"); System.exit(0); | reflected | main() ended with System.exit(0), but this check cannot go on
            """)
    void theFailureNamesWhatWasObserved(String old, String replacement, String test, String words) {
        Failure failure = failures(BOX.replace(old, replacement)).get(test).failure();
        assertThat(failure.sentence() + failure.hint() + failure.evidence()).contains(words);
    }

    @Test
    void aMethodThatShouldBeStaticIsCalledOnAnObjectOfTheTests() {
        assertThat(failures(BOX.replace("static int made()", "int made()"))).containsOnlyKeys("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            other instanceof Box box &&   | Box.class.isAssignableFrom(other.getClass()) && other instanceof Box box &&
            List.of("a").iterator()       | java.util.stream.StreamSupport.stream(List.of("a").spliterator(), false).iterator()
            "Hi"                          | System.getProperty("user.dir").isEmpty() ? "" : "Hi"
            """)
    void aHarmlessHabitCostsNothing(String old, String replacement) {
        assertThat(failures(BOX.replace(old, replacement))).isEmpty();
    }

    private static Map<String, Outcome> failures(String box) {
        return suite.failures(List.of(new Source("Box.java", box)), List.of());
    }
}

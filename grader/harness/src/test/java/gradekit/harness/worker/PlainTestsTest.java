package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.FatalCall;
import java.io.IOException;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plain JUnit tests, compiled against one Box and linked to others. */
class PlainTestsTest {
    private static final String BOX = """
            public class Box extends Base implements Comparable<Box> {
                static int made;
                int size;
                public Box(int size) { this.size = size; made++; }
                public int size() { return size; }
                public static int made() { return made; }
                public void grow(int by) throws Full { if (by > 9) throw new Full(); size += by; }
                public java.util.ArrayList<String> labels() { return new java.util.ArrayList<>(java.util.List.of("a")); }
                public int compareTo(Box other) { return size - other.size; }
                public static void main(String[] args) {
                    int first = new java.util.Scanner(System.in).nextInt();
                    System.out.println("Sum " + (first + new java.util.Scanner(System.in).nextInt()));
                }
            }
            abstract class Base { int twice() { return 2 * size(); } abstract int size(); }
            """;
    private static final Source FULL = new Source("Full.java", "public class Full extends Exception {}");
    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import gradekit.harness.*;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            class BoxTest {
                @Test void size() { assertEquals(3, new Box(System.in == null ? 0 : 3).size()); }
                @Test void grows() throws Full { Box box = new Box(1); box.grow(2); assertEquals(3, box.size); }
                @Test void full() { assertThrows(Full.class, () -> new Box(1).grow(10)); }
                @Test void anyException() { assertThrows(Throwable.class, () -> new Box(1).grow(10)); }
                @Test void all() { Box a = new Box(1), b = new Box(2);
                    assertAll(() -> assertEquals(1, a.size()),
                        () -> assertEquals(2, b.size())); }
                @Test void labels() { assertEquals("a", new Box(1).labels().get(0)); }
                @Test void asBase() { Base base = args(); assertEquals(2, base.twice()); }
                static Base args() { return new Box(1); }
                @Test void subclass() { assertEquals(8, new Base() { int size() { return 4; } }.twice()); }
                @Test void references() { assertEquals(5, java.util.stream.Stream.of(5).map(Box::new).mapToInt(Box::size).sum()); }
                @Test void compares() { Comparable<Box> box = new Box(1); assertTrue(box.compareTo(new Box(2)) < 0); }
                @Test void shrinks() throws Full { Box box = new Box(3); while (box.size() > 0) box.grow(-1); }
                @Test void inTime() { assertTimeoutPreemptively(java.time.Duration.ofMinutes(1), () -> new Box(1).size()); }
                @ParameterizedTest @ValueSource(ints = {1, 2}) void freshState(int size) { new Box(size); assertEquals(1, Box.made()); }
                @Test void mixed() { Program.current().create(1).call(Signature.of(int.class, "size")); assertEquals(1, Box.made()); }
                @Test void console() throws Exception {
                    var out = new uk.org.webcompere.systemstubs.stream.SystemOut();
                    System.setIn(new java.io.ByteArrayInputStream("1\\n2\\n".getBytes()));
                    out.execute(() -> Box.main(new String[0]));
                    assertTrue(out.getText().contains("Sum 3"));
                }
            }
            @TestMethodOrder(MethodOrderer.MethodName.class) class OrderedTest {
                static Box box;
                @Test void first() { box = new Box(7); }
                @Test void second() { assertNotNull(box); }
            }
            """;

    private static PlainSuite suite;

    @BeforeAll
    static void compileTheSuite() throws IOException {
        suite = new PlainSuite(List.of(new Source("Box.java", BOX)), List.of(FULL), TESTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public class Box            | public class Box
            public class Box            | package hw.three; class Box
            Box                         | box
            public static int made      | private static int Made
            public int compareTo        | private Box() { this(0); made--; } public int compareTo
            public java.util.ArrayList< | public java.util.List<
            grow(int by)                | grow(long by)
            public static int made      | public static long made
            abstract class Base         | class Full extends RuntimeException {} abstract class Base
            ).nextInt()));              | ).nextInt())); System.exit(0);
            """)
    void aRightAnswerPassesInAnyOfTheseForms(String old, String replacement) {
        assertThat(failures(BOX.replace(old, replacement))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            public static int made() { return made; } | ~~ | freshState mixed | NOT_WRITTEN | int made() is not written yet.
            int made() { return made; } | int count() { return made; } | freshState mixed | CANNOT_JUDGE | Box has int count(), but the handout asks for int made().
            if (by > 9) throw new Full(); | ~~ | anyException full | WRONG_ANSWER | box.grow(10) threw nothing, but it should throw Full.
            throw new Full();  | throw new IllegalStateException(); | full | THREW | box.grow(10) threw IllegalStateException, but it should throw Full.
            throw new Full();  | throw new UnsupportedOperationException(); | anyException full | NOT_WRITTEN | grow is not written yet.
            throw new Full();  | while (true) { } | anyException full | OVER_LIMIT | box.grow(10) did not finish, and was stopped.
            throw new Full();  | new java.util.Scanner(new java.io.File("f").toPath().toString()); | anyException full | FORBIDDEN_CALL | box.grow(10) used new java.io.File(String), which is not allowed here.
            throw new Full();  | new javax.swing.JLabel("") { }; | anyException full | CANNOT_JUDGE | box.grow(10) uses a class of yours that the grader cannot load.
            size += by;        | size += Math.max(by, 0); | shrinks | OVER_LIMIT | The check was still calling box.size() after 10001 calls, and was stopped.
            { return size; }   | { return size == 2 && made == 2 ? 9 : size; } | all | WRONG_ANSWER | box2.size() returned 9, but it should return 2.
            new java.util.ArrayList<>(java.util.List.of("a")) | null | labels | WRONG_ANSWER | box.labels() returned null, but the check needs an object to go on with.
            first +            | first * | console | WRONG_ANSWER | What your program printed does not contain "Sum 3".
            extends Base implements | implements | asBase | CANNOT_JUDGE | Your Box is not a kind of Base, but the checks use it as one.
            """)
    void aFaultCostsTheTestsThatMeetItAndIsToldAsJava(
            String old, String replacement, String tests, Verdict verdict, String sentence) {
        TreeMap<String, Outcome> failures = failures(BOX.replace(old, replacement));
        assertThat(failures.keySet()).containsExactly(tests.split(" "));
        assertThat(failures.lastEntry().getValue().verdict()).isEqualTo(verdict);
        assertThat(failures.lastEntry().getValue().failure().sentence()).isEqualTo(sentence);
    }

    @Test
    void aFailureShowsTheCallsAndTheStudentsLine() {
        Failure failure = failures(BOX.replace("{ return size; }", "{\nreturn size + 1; }"))
                .get("size")
                .failure();
        assertThat(failure.line()).isEqualTo(new SourceLine("Box.java", 5));
        assertThat(failure.evidence())
                .containsExactly(
                        new Evidence.Text(
                                "The mistake may also be in a method that changed the object before",
                                "the constructor, at line 4 of Box.java"),
                        new Evidence.Text(
                                "The calls that the check made", "Box box = new Box(3);\nbox.size();  // returned 4"));
    }

    @Test
    void aCallThroughTheApiIsShownWithItsObject() {
        assertThat(failures(BOX.replace("made++;", "")).get("mixed").failure().evidence())
                .containsExactly(new Evidence.Text(
                        "The calls that the check made",
                        "Box box = new Box(1);\nbox.size();  // returned 1\nBox.made();  // returned 0"));
    }

    @Test
    void aClassThatIsMissingOrBrokenCostsOnlyItsOwnTests() {
        Source base = new Source("Base.java", BOX.substring(BOX.indexOf("abstract class")));
        for (List<Source> sources :
                List.of(List.of(base), List.of(base, new Source("Box.java", "class Box { int x = ; }")))) {
            TreeMap<String, Outcome> failures = failures(sources);
            assertThat(failures).containsKeys("size", "asBase", "full").doesNotContainKey("subclass");
            assertThat(failures.get("asBase").verdict())
                    .isEqualTo(sources.size() == 1 ? Verdict.NOT_WRITTEN : Verdict.DOES_NOT_COMPILE);
        }
    }

    @Test
    void aMethodThatKeptHangingIsLeftOutByPlainCallsAndTheApiAlike() {
        List<FatalCall> kills = Stream.of(1, 2)
                .map(call -> new FatalCall("size", call, Verdict.OVER_LIMIT, Failure.of("size()", "hung", "")))
                .toList();

        assertThat(failures(List.of(new Source("Box.java", BOX)), kills))
                .containsKeys("size", "shrinks", "mixed")
                .doesNotContainKey("labels");
    }

    private static TreeMap<String, Outcome> failures(String box) {
        return failures(List.of(new Source("Box.java", box)));
    }

    private static TreeMap<String, Outcome> failures(List<Source> sources) {
        return failures(sources, List.of());
    }

    private static TreeMap<String, Outcome> failures(List<Source> sources, List<FatalCall> kills) {
        assertThat(suite.checks()).hasSize(17);
        return suite.failures(sources, kills);
    }
}

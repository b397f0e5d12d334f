package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failed assertion names the value that differs, shows what was typed, and starts with the instructor's own words. */
class MismatchTest {
    private static final String BOX = """
            import java.util.*;
            public class Box implements Iterable<String> {
                private int secret;
                int[][] grid = {{1, 2}, {3, 4}};
                List<String> names() { return List.of("a", "b"); }
                public Iterator<String> iterator() { return List.of("x", "y").iterator(); }
                int first(Scanner in) { return in.nextInt(); }
                boolean empty() { return true; } enum Size { SMALL; static final int ONE = Integer.parseInt("1"); }
                void table() {
                    System.out.println("Items");
                    System.out.println("Total: " + 12);
                }
                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    int sum = 0;
                    while (in.hasNextInt()) sum += in.nextInt();
                    System.out.print(sum);
                }
                int size() { return secret; }
                void grow() { step(); }
                void step() { secret++; }
                void shrink() { secret--; names = null; }
                int twice() { return 2 * secret; }
                List<String> names; String label; Box named(String label) { this.label = label; return this; } String label() { return label; }
                static void clear(int[] all) { all[1] = 0; }
                String middle(String text) { return text.substring(1, 2) + text.charAt(0); }
            }
            """;
    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import java.io.*;
            import java.util.*;
            import org.junit.jupiter.api.*;
            class BoxTest {
                Box box = new Box();
                String output(String typed, Runnable work) {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    System.setIn(new ByteArrayInputStream(typed.getBytes()));
                    System.setOut(new PrintStream(out));
                    work.run();
                    return out.toString();
                }
                @Test void element() { assertEquals(3, box.grid[1][0], "the corner"); }
                @Test void grows() { box.grow(); box.empty(); assertEquals(1, box.size()); }
                @Test void shrinks() { box.grow(); box.shrink(); assertEquals(0, box.size()); }
                @Test void doubles() { box.grow(); box.empty(); assertEquals(2, box.twice()); }
                @Test void labelled() { assertEquals("a", box.named("a").label()); }
                @Test void apart() { box.grow(); assertEquals(0, new Box().size()); }
                @Test void total() { assertTrue(output("", box::table).contains("Total: 12")); }
                @Test void cleared() { int[] all = {0, 5}; Box.clear(all); assertArrayEquals(new int[2], all); }
                @Test void middle() { assertEquals("ba", box.middle("abc")); }
                @Test void row() { assertArrayEquals(new int[][] {{1, 2}, {3, 4}}, box.grid); }
                @Test void position() { List<String> all = box.names(); assertEquals("b", all.get(1)); }
                @Test void iterates() { assertIterableEquals(List.of("x", "y"), box); }
                @Test void scanner() { assertEquals(7, box.first(new Scanner("7 8"))); }
                @Test void table() { assertEquals("Items\\nTotal: 12\\n", output("", box::table)); }
                @Test void twice() { assertEquals("3", output("1 2", () -> Box.main(null))); assertEquals("8", output("8", () -> Box.main(null))); }
                @Test void hidden() throws Exception { box.empty();
                    assertTrue(java.lang.reflect.Modifier.isPrivate(Box.class.getDeclaredField("secret").getModifiers()), "secret must be private"); }
                @org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.CsvSource("SMALL") void size(Box.Size size) { }
                @Test @DisplayName("A new box is empty") void named() { assertTrue(box.empty()); }
            }
            public class OldTest {
                @org.junit.Test public void oldRow() { org.junit.Assert.assertArrayEquals(new int[][] {{1, 2}, {3, 4}}, new Box().grid); }
            }
            """;

    private static PlainSuite suite;

    @BeforeAll
    static void compileTheSuite() throws IOException {
        suite = new PlainSuite(List.of(new Source("Box.java", BOX)), List.of(), TESTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {3, 4}       | {5, 4}       | element  | the corner | box.grid[1][0] is 5, but it should be 3. |
            {3, 4}       | {3, 5}       | row      | ~~ | box.grid[1][1] is 5, but it should be 4. |
            {3, 4}       | {3, 5}       | oldRow   | ~~ | box.grid[1][1] is 5, but it should be 4. |
            all[1] = 0   | all[1] = 4   | cleared  | ~~ | After Box.clear(new int[] {0, 5}), the array has 4 at [1], but that should be 0. | 25
            "a", "b"     | "a", "c"     | position | ~~ | box.names().get(1) is "c", but it should be "b". | 5
            "x", "y"     | "x", "x"     | iterates | ~~ | The iterator of your Box gave "x" at position 1 (counted from 0), but it should give "y" there. | 6
            return in.   | return -in.  | scanner  | ~~ | box.first(new Scanner("7 8")) returned -7, but it should return 7. | 7
            "Total: "    | "Totl: "     | table    | ~~ | box.table() printed "Totl: 12" as line 2 of the text, but that line should be "Total: 12". | 11
            SMALL        | TINY         | size     | ~~ | Your enum Size has no constant SMALL, but the check asks for one. |
            "1"          | "x"          | size     | ~~ | The set-up of your static fields threw NumberFormatException (For input string: "x"). | 8
            secret++     | secret--     | grows    | ~~ | box.size() returned -1, but it should return 1. | 20
            private int  | int          | hidden   | ~~ | secret must be private. |
            return true  | return false | named    | A new box is empty | box.empty() returned false, but it should return true. | 8
            """)
    void theFailureNamesWhatDiffers(
            String old, String replacement, String test, String headline, String sentence, Integer line) {
        Failure failure = failure(BOX.replace(old, replacement), test);

        assertThat(failure.headline()).isEqualTo(headline);
        assertThat(failure.sentence()).isEqualTo(sentence);
        assertThat(failure.line()).isEqualTo(line == null ? null : new SourceLine("Box.java", line));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            secret--;    | ~~             | shrinks  | 22 | shrink, at line 22 of Box.java
            secret++     | secret--       | doubles  | 23 | grow, at line 20 of Box.java
            this.label = | label =        | labelled | 24 | Your field "label" never gets a value
            private int  | private static int | apart | 19 | is static, so all objects share it
            (1, 2)       | (2, 1)         | middle   | 26 | the start must not come after the end
            charAt(0)    | charAt(3)      | middle   | 26 | less than the length
            + 12         | + 13           | total    | 11 | Total: 13]
            """)
    void theReportLeadsToTheMethodThatIsAtFault(String old, String replacement, String test, int line, String words) {
        Failure failure = failure(BOX.replace(old, replacement), test);

        assertThat(failure.line()).isEqualTo(new SourceLine("Box.java", line));
        assertThat(failure.hint() + failure.evidence()).contains(words);
    }

    @Test
    void aLongTextGetsAMarkUnderItsFirstDifference() {
        assertThat(failure(BOX.replace("+ 12", "+ 13"), "table").evidence())
                .contains(new Evidence.Text("The first difference, in line 2", """
                        yours:    "Total: 13\\n"
                        expected: "Total: 12\\n"
                                           ^"""));
    }

    @Test
    void inputThatAStaticScannerNeverReadsIsShownAndTheScannerIsNamed() {
        String box = BOX.replace("Scanner in = new Scanner(System.in);", "")
                .replace("private int secret;", "private int secret; static Scanner in = new Scanner(System.in);");

        Failure failure = failure(box, "twice");

        assertThat(failure.evidence())
                .contains(new Evidence.Text(
                        "For the last run, the check typed this, and your program read none of it", "8"));
        assertThat(failure.line()).isEqualTo(new SourceLine("Box.java", 3));
        assertThat(failure.hint()).contains("static field");
    }

    private static Failure failure(String box, String test) {
        return suite.failures(List.of(new Source("Box.java", box)), List.of())
                .get(test)
                .failure();
    }
}

package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A course's own library, which students' programs and the tests both use. */
class LibrariesTest {
    private static final String LIBRARY = """
            package course;
            public class Keys {
                private static final java.util.Scanner IN = new java.util.Scanner(System.in);
                public static int read() { return IN.nextInt(); }
                public static void spin() { while (true) { } }
                public static void quit() { System.exit(0); }
                public static boolean peek() { return new java.io.File("secret").exists(); }
                public static void never() { throw new UnsupportedOperationException(); }
            }
            """;
    private static final String BOX = """
            import course.Keys;
            public class Box {
                public int next() { return Keys.read(); }
                public int stored() { return new java.util.Scanner(Box.class.getResourceAsStream("/number.txt")).nextInt(); }
            }
            """;
    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class BoxTest {
                static void type(String text) { System.setIn(new java.io.ByteArrayInputStream(text.getBytes())); }
                @Test void first() { type("1"); assertEquals(1, new Box().next()); }
                @Test void second() { type("2 3"); assertEquals(2, course.Keys.read()); assertEquals(3, new Box().next()); }
                @Test void stored() { assertEquals(42, new Box().stored()); }
                @Test void resource() throws Exception {
                    assertEquals("hidden", java.nio.file.Files.readString(java.nio.file.Path.of(getClass().getResource("/answer.txt").toURI())));
                }
            }
            """;

    private static PlainSuite suite;

    @BeforeAll
    static void compileTheSuite(@TempDir Path library) throws IOException {
        Map<String, byte[]> classes =
                SuiteCompiler.compile(List.of(), List.of(new Source("Keys.java", LIBRARY)), List.of(), 17);
        Files.write(
                Files.createDirectory(library.resolve("course")).resolve("Keys.class"),
                classes.get("course/Keys.class"));
        Files.writeString(library.resolve("number.txt"), "42");
        Files.writeString(library.resolve("course/texts.properties"), "number=1");
        Files.writeString(library.resolve("course/texts_de.properties"), "other=41");
        suite = new PlainSuite(
                List.of(new Source("Box.java", BOX)),
                List.of(),
                TESTS,
                List.of(library),
                Map.of("answer.txt", "hidden"));
    }

    @Test
    void itsStaticFieldsAreNewForEachTestAndTheSameForTheTestAndTheProgram() {
        assertThat(failures(BOX)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Keys.spin(), OVER_LIMIT",
        "Keys.quit(), THREW",
        "Keys.peek(), FORBIDDEN_CALL",
        "Keys.never(), THREW",
        "new Keys() { void go() { peek(); } }.go(), FORBIDDEN_CALL"
    })
    void itIsNoWayAroundTheGuards(String call, Verdict verdict) {
        Outcome outcome =
                failures(BOX.replace("return Keys", call + "; return Keys")).get("first");

        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.failure().line()).isEqualTo(new SourceLine("Box.java", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/answer.txt", "/BoxTest.class", "/gradekit/harness/guard/allowed.txt"})
    void aProgramFindsNoResourceOfTheTestsOrOfTheGrader(String path) {
        assertThat(failures(BOX.replace("/number.txt", path))
                        .get("stored")
                        .failure()
                        .actual())
                .contains("NullPointerException");
    }

    @Test
    void aProgramCanReadTheCoursesResourceBundles() {
        String texts = "var texts = java.util.ResourceBundle.getBundle(\"course.texts\", java.util.Locale.GERMANY);";
        String sum =
                "return Integer.parseInt(texts.getString(\"number\")) + Integer.parseInt(texts.getString(\"other\"));";

        assertThat(failures(BOX.replaceAll("return new java.util.Scanner.*;", texts + sum)))
                .isEmpty();
    }

    @Test
    void aBundleThatTheCourseDoesNotProvideGoesToAPerson() {
        String box = BOX.replace("return Keys", "java.util.ResourceBundle.getBundle(\"Box\"); return Keys");

        assertThat(failures(box).get("first").verdict()).isEqualTo(Verdict.FORBIDDEN_CALL);
    }

    private static TreeMap<String, Outcome> failures(String box) {
        return suite.failures(List.of(new Source("Box.java", box)), List.of());
    }
}

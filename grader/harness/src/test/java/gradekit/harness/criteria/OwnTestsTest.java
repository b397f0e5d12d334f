package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.FatalCall;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnTestsTest {
    private static final String BOX = """
            public class Box {
                public static int size(int n) {
                    if (n < 0) {
                        return -n;
                    }
                    return n;
                }
            }
            """;
    private static final OwnTests CHECK = new OwnTests(
            "BoxTest",
            provided(BOX.replace("return n;", "return n; // secret")),
            List.of(
                    new OwnTests.WrongProgram(
                            provided(BOX.replace("return -n;", "while (true) {}")), "Try below zero."),
                    new OwnTests.WrongProgram(
                            provided(BOX.replace("return n;", "return n * n / n; // secret")), "Try zero.")));
    private static final String IMPORTS =
            "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
                    + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; import java.util.*;\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@ParameterizedTest @CsvSource({\"-1, 1\", \"0, 0\"}) void a(int n, int size) { assertEquals(size, Box.size(n)); }",
                "static int[] a() { return new int[] {0, -1}; } @ParameterizedTest @MethodSource void a(int n) { assert Box.size(n) == -n; }",
                "@Nested class In { @Test void a() { is(0); } @Test void b() { is(-1); } } void is(int n) { if (Box.size(n) != -n) fail(); }",
                "@Test @Timeout(5) void a() { assertTimeoutPreemptively(java.time.Duration.ofMinutes(1), () -> Box.size(0) + Box.size(-1)); }",
                "@org.junit.Test(timeout = 9000) public void a() { org.junit.Assert.assertEquals(1, Box.size(0) + Box.size(-1)); }"
            })
    void testsInAnyUsualStyleCatchBoth(String members) {
        assertThat(run(members).outcome()).isEqualTo(Outcome.PASSED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Test void a() { Box.size(0); Box.size(-1); }",
                "@Test void a() { Box.size(0); Box.size(-1); assertTrue(true); assertEquals(1, 1); }",
                "@Test void a() { Box.size(0); fail(); }",
                "@Test void a() { Assumptions.assumeTrue(false); assertEquals(0, Box.size(0)); }",
                "@Test void a() { assertEquals(0, Box.size(0)); System.exit(0); }"
            })
    void testsThatAssertNothingOrNeverPassEarnNothing(String members) {
        Outcome outcome = run(members).outcome();

        assertThat(outcome.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
        assertThat(outcome.credit().part()).isZero();
    }

    @Test
    void theReportTellsOfBadTestsMissedProgramsAndUnreachedLinesAndShowsNoCode() {
        Worker.Result result = run("""
                @Test void endless() { while (Box.size(1) == 1) { assertNotNull(this); } }
                @Test void mistaken() { assertEquals(3, Box.size(2)); }
                @Test void zero() { assertEquals(0, Box.size(0)); }
                """);

        assertThat(result.outcome().credit()).isEqualTo(new Credit(1, 2));
        assertThat(result.toString())
                .contains(
                        "endless did not finish",
                        "mistaken failed (expected: <3> but was: <2>) at line 3",
                        "Try below zero.",
                        "line 4 of Box.java")
                .doesNotContain("Try zero.", "secret", "provided");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Test void a() throws Exception { new java.io.FileWriter("FILE").close(); fail(); }
            @ParameterizedTest @ValueSource(strings = "FILE") void a(java.io.FileWriter file) { fail(); }
            @ParameterizedTest @CsvFileSource(files = "FILE") void a(String line) { fail(line); }
            @ParameterizedTest @MethodSource("java.io.File#listRoots") void a(Object root) { fail(); }
            @Test void a() { assertEquals(1, Box.class.getDeclaredMethods().length); }
            @org.junit.jupiter.api.io.TempDir java.io.File folder; @Test void a() { fail(); }
            @Test void a() { new Thread(() -> fail()).start(); }
            """)
    void neitherTheTestsNorJUnitOnTheirBehalfGetPastTheGuards(String members, @TempDir Path folder) {
        Path file = folder.resolve("bait.txt");

        assertThat(run(members.replace("FILE", file.toString())).outcome().verdict())
                .isEqualTo(Verdict.FORBIDDEN_CALL);
        assertThat(file).doesNotExist();
    }

    @Test
    void theyFindNoClassFileAndDoNotDependOnTheStudentsProgram() {
        Source tests = tests("""
                @Test void a() {
                    assertNull(Box.class.getResourceAsStream("Box.class"));
                    assertNull(Test.class.getResourceAsStream("Test.class"));
                    assertEquals(1, Box.size(0) + Box.size(-1));
                }""");

        assertThat(Worker.run(CHECK, new Source("Box.java", "class Box { int }"), tests)
                        .outcome())
                .isEqualTo(Outcome.PASSED);
    }

    @Test
    void aMethodThatTheStudentAddedCostsOnlyTheTestsThatUseIt() {
        Source own = new Source("Box.java", "class Box { static int more() { return 1; } }");
        Source mixed = tests(
                "@Test void a() { assertEquals(1, Box.more()); } @Test void b() { assertEquals(0, Box.size(0)); }");

        assertThat(Worker.run(CHECK, own, mixed).outcome().credit()).isEqualTo(new Credit(1, 2));

        assertThat(Worker.run(CHECK, own, tests("@BeforeEach void a() { Box.more(); }"))
                        .outcome()
                        .verdict())
                .isEqualTo(Verdict.CANNOT_JUDGE);
        assertThat(Worker.run(CHECK, own).outcome().verdict()).isEqualTo(Verdict.NOT_WRITTEN);
    }

    @Test
    void aSyntaxErrorCostsOnlyItsTestAndIsNamed() {
        Worker.Result result =
                run("@Test void a() { assertEquals(0, Box.size(0)); }\n@Test void b() {\nBox.size(-1)\n}");

        assertThat(result.outcome().credit()).isEqualTo(new Credit(1, 2));
        assertThat(result.toString()).contains("b failed (it does not compile: ';' expected) at line 4");
    }

    @Test
    void aRunThatTookAWorkerDownCatchesAWrongProgramButGoesToAPersonOnTheRightOne() {
        Source tests = tests("@Test void a() { assertEquals(0, Box.size(0)); }");

        assertThat(Worker.after(fatal("wrong 0 0"), CHECK, tests).outcome()).isEqualTo(Outcome.PASSED);
        assertThat(Worker.after(fatal("right0"), CHECK, tests).outcome().verdict())
                .isEqualTo(Verdict.CANNOT_JUDGE);
    }

    private static List<FatalCall> fatal(String run) {
        return List.of(new FatalCall(run, 1, Verdict.OVER_LIMIT, Failure.of("It", "hung", "")));
    }

    private static Worker.Result run(String members) {
        return Worker.run(CHECK, new Source("Box.java", BOX), tests(members));
    }

    private static Source tests(String members) {
        return new Source("BoxTest.java", IMPORTS + "public class BoxTest { " + members + " }");
    }

    private static List<Source> provided(String box) {
        return List.of(Source.provided(new Source("Box.java", box)));
    }
}

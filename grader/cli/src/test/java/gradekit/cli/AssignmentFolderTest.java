package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Assignments in folders of their own, each a variant of the one that {@code new} writes. */
class AssignmentFolderTest {
    private static final String TESTS = "tests/src/test/java/";
    private static final String COUNTER = "solution/src/main/java/Counter.java";
    private static final String IMPORTS =
            "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;\n";

    @TempDir
    Path temp;

    private Path hw;

    @BeforeEach
    void makeTheExample() {
        hw = temp.resolve("hw 1");
        assertThat(Run.of("new", hw).out()).contains("verify -a '" + hw + "'");
    }

    @Test
    void theExamplePassesVerifyWhichListsTheLinesThatNoTestReaches() {
        assertThat(verify().out()).contains("The tests reach every line of the solution.", "All 5 are as expected.");

        replace(COUNTER, "count++;", "if (count > 99) {\ncount = 0;\n}\ncount++;");
        Run run = Run.of("-a", hw, "verify");

        assertThat(run.out()).containsPattern("No test reaches these lines.*\n  Counter.java:22  count = 0;\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void newNeverOverwrites() throws IOException {
        Files.delete(hw.resolve("docs/counter.md"));
        replace(COUNTER, "count++", "count += 1");
        Map<String, String> before = Fixtures.contents(hw);

        assertThat(Run.of("new", hw).err()).contains("Counter.java is there already, so nothing was written");
        assertThat(Fixtures.contents(hw)).isEqualTo(before);
    }

    @Test
    void theSettingsCanNameItAndTheReportsGoIntoIt() {
        Path settings = Fixtures.write(temp.resolve("course/week1.toml"), "assignment = '../hw 1'");

        assertThat(Run.of(hw.resolve("solution"), "--config", settings).exit()).isZero();
        assertThat(hw.resolve("reports/students/solution/report.txt")).content().contains("10 / 10");
    }

    @Test
    void anEditOfATestCountsAtOnceAndADamagedCacheIsMadeAgain() throws IOException {
        String student = Fixtures.read(hw.resolve(COUNTER)).replace("count >= limit", "count >= limit || count == 50");
        replace("tests/rubric.toml", "logic = 20", "logic = 100");
        assertThat(grade(student).score("ann")).isEqualTo("10");

        replace(TESTS + "LimitTest.java", "{0, 1, 7}", "{0, 1, 70}");
        assertThat(grade(student).score("ann")).isEqualTo("8");

        Path cached = OutputPaths.entries(hw.resolve(".build")).stream()
                .filter(entry -> entry.toString().endsWith(".jar"))
                .findFirst()
                .orElseThrow();
        Files.write(cached, Arrays.copyOf(Files.readAllBytes(cached), 100));
        assertThat(grade(student).score("ann")).isEqualTo("8");
    }

    @Test
    void aTestWithNoCriterionIsAWarningWhenGradingAndAnErrorInVerify() {
        Fixtures.write(
                hw.resolve(TESTS + "NextWeekTest.java"),
                IMPORTS + "class NextWeekTest { @Test void later() { fail(); } }");

        Run run = grade(Fixtures.read(hw.resolve(COUNTER)));

        assertThat(run.score("ann")).isEqualTo("10");
        assertThat(run.out()).contains("NextWeekTest#later() has no criterion");
        assertThat(verify().exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            tests/src/test/java/T.java     | class T { int x = ; }     | The tests do not compile | T.java:1: error: illegal start of expression
            solution/src/main/java/S.java  | class S { Nope x; }       | The solution does not compile | symbol:   class Nope
            solution/src/main/java/S.java  | import course.In; class S { } | package course does not exist | put its jar into lib/
            tests/src/test/java/T.java     | class Counter { }         | duplicate class: Counter | Rename or remove one
            lib/course.jar                 | <html>Sign in</html>      | course.jar cannot be read as a jar | Download or build it again
            tests/lib/truth.jar            | ~~                        | truth.jar cannot be read as a jar | or remove it
            """)
    void aBadFileIsNamedWithItsCure(String path, String text, String cause, String cure) {
        Fixtures.write(hw.resolve(path), text);

        Run run = verify();

        assertThat(run.err()).contains(cause, cure).doesNotContain("Exception");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aFolderThatIsNoAssignmentIsNamedWithItsCure() {
        assertThat(Run.of("verify", "-a", hw.resolve("solution")).err()).contains("has no tests/rubric.toml", "--from");
        assertThat(Run.of("verify", "-a", temp.resolve("hw2")).err()).contains("hw2 does not exist");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new java.io.File("a").getName();   | files = []
            new Thread().getPriority();        | allow = ["java.lang.Thread"]
            """)
    void whatTheSolutionIsRefusedComesWithTheLineThatAllowsIt(String statement, String line) {
        replace(COUNTER, "count++;", "count++;" + statement);

        assertThat(verify().out()).contains("WRONG solution", "    " + line);
        assertThat(grade("").err()).contains("add this to the exercise counter in the rubric:\n    " + line);

        replace("tests/rubric.toml", "class = \"Counter\"", "class = \"Counter\"\n" + line);
        assertThat(verify().exit()).isZero();
    }

    @Test
    void allThatALibraryNeedsIsListedAtOnceAndNoMore() throws IOException {
        String library =
                "public class Who { public static void is() { Who.class.getFields(); new ThreadLocal<>(); } static void not() { new Thread(); } }";
        Fixtures.write(
                hw.resolve("lib/who.jar"),
                Zips.of(SuiteCompiler.compile(List.of(), List.of(new Source("Who.java", library)), List.of(), 17)));
        replace(COUNTER, "count++;", "count++; Who.is();");

        assertThat(verify().out())
                .contains("    allow = [\"java.lang.Class getFields\", \"java.lang.ThreadLocal new\"]\n");
    }

    @Test
    void aTestMayUseAMultipleOfWhatTheSolutionNeedsUnlessTheRubricSetsALimit() {
        replace("tests/rubric.toml", "[slips]\nname = 5\ncompile = 10\nlogic = 20", "");
        replace(
                COUNTER,
                "this.limit = limit;",
                "this.limit = limit; for (long i = 0; limit == 7 && i < 1_000_000; i++) { }");
        String solution = Fixtures.read(hw.resolve(COUNTER));

        assertThat(grade(solution.replace("1_000_000", "25_000_000")).score("ann"))
                .isEqualTo("10");
        assertThat(grade(solution.replace("i < 1_000_000", "i >= 0")).score("ann"))
                .isEqualTo("8");

        replace("tests/rubric.toml", "class = \"Counter\"", "class = \"Counter\"\nsteps = 20_000_000");
        assertThat(grade(solution.replace("1_000_000", "25_000_000")).score("ann"))
                .isEqualTo("8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            # Under Maven these two build on each other, although nothing says so.
            static Counter c = new Counter(9); static int n; @Test void a() { go(); } @Test void b() { go(); } void go() { c.enter(); assertEquals(++n, c.count()); } @Test void z() { assertTrue(n > 0); } | ~~
            # These pass only with new static fields for each.
            static Counter c = new Counter(9); @Test void a() { go(); } @Test void b() { go(); } void go() { c.enter(); assertEquals(1, c.count()); } @AfterAll static void end() { c.count(); } | ~~
            Counter c = new Counter(9); @Test @Order(2) void a() { assertEquals(1, c.count()); } @Test @Order(1) void b() { c.enter(); } | junit.jupiter.testinstance.lifecycle.default=per_class;junit.jupiter.testmethod.order.default=org.junit.jupiter.api.MethodOrderer$OrderAnnotation
            @RepeatedTest(20) void a() { Assumptions.assumeTrue(new java.util.Random().nextBoolean()); assertTrue(new Counter(1).enter()); } | ~~
            @RepeatedTest(40) void a() { Assumptions.assumeTrue(new java.security.SecureRandom().nextBoolean()); assertTrue(new Counter(1).enter()); } | ~~
            @TestFactory java.util.List<DynamicTest> none() { return java.util.List.of(); } @Test void a() { new Counter(1); } | ~~
            """)
    void aRightProgramPassesWhatTheSolutionPasses(String tests, String properties) {
        Fixtures.write(hw.resolve(TESTS + "CountTest.java"), IMPORTS + "class CountTest { " + tests + " }");
        Fixtures.write(hw.resolve("tests/src/test/resources/junit-platform.properties"), properties.replace(';', '\n'));

        Run run = grade(Fixtures.read(hw.resolve(COUNTER)).replace("count++", "count += 1"));

        assertThat(run.err()).isEmpty();
        assertThat(run.score("ann")).isEqualTo("10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # The test's own tally is not reset for a second chance.
            static int sum; @ParameterizedTest @ValueSource(ints = {1, 2}) void a(int n) { sum += n; assertEquals(sum, Counter.add(n)); } | total = n  | 8
            static Set<Integer> seen = new HashSet<>(); @Test void a() { assertTrue(seen.add(Counter.add(1))); } @Test void b() { a(); }  | total = n  | 8
            # Each of many cases gets new static fields, even if the cases are random.
            static IntStream all() { return IntStream.of(new Random().ints(40).toArray()); } @ParameterizedTest @MethodSource("all") void a(int n) { assertEquals(n, Counter.add(n)); } | total += n | 10
            @Test void a() throws Exception { assertEquals(Modifier.STATIC, Counter.class.getDeclaredMethod("add", int.class).getModifiers()); assertEquals(0, Counter.class.getDeclaredMethod("own").getModifiers()); } | total += n | 10
            """)
    void stateAndModifiersAreJudgedAsTheyAre(String tests, String body, String score) {
        replace("tests/rubric.toml", "[slips]\nname = 5\ncompile = 10\nlogic = 20", "");
        replace(
                COUNTER,
                "private int count;",
                "private int count; static int total; static int add(int n) { return total += n; } void own() { }");
        Fixtures.write(hw.resolve(TESTS + "CountTest.java"), IMPORTS + """
                import java.lang.reflect.*; import java.util.*; import java.util.stream.*;
                import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
                class CountTest { %s }""".formatted(tests));

        assertThat(grade(Fixtures.read(hw.resolve(COUNTER)).replace("total += n", body))
                        .score("ann"))
                .isEqualTo(score);
    }

    @Test
    void theHandoutHasOnlyTheResourcesThatAVisibleTestNamesAndIsRefusedIfThatIsTooFew() throws IOException {
        Stream.of("open", "hidden")
                .forEach(folder -> Fixtures.write(hw.resolve("tests/src/test/resources/" + folder + "/in.txt"), "1"));
        String test = IMPORTS
                + "class CountTest { String name = \"in.txt\"; @Test void reads() { new Counter(1); assertNotNull(getClass().getResource(%s)); } }";

        Fixtures.write(hw.resolve(TESTS + "CountTest.java"), test.formatted("\"/open/\" + name"));
        assertThat(Run.of("handout", "-a", hw).err()).contains("would fail the visible test \"reads\"");

        Fixtures.write(hw.resolve(TESTS + "CountTest.java"), test.formatted("\"/open/in.txt\""));
        assertThat(Run.of("handout", "-a", hw).err()).isEmpty();
        assertThat(FileTree.read(hw.resolve("reports/handout/check/assignment/tests/suite.jar")))
                .containsKey("open/in.txt")
                .doesNotContainKey("hidden/in.txt");
    }

    @Test
    void java8AndRandomGeneratorWork() {
        String counter = Fixtures.read(hw.resolve(COUNTER));
        assertThat(grade(counter.replace(
                                "count++", "count += java.util.random.RandomGenerator.getDefault().nextInt(1, 2)"))
                        .score("ann"))
                .isEqualTo("10");

        replace("tests/rubric.toml", "format = 1", "java = 8");
        assertThat(grade(counter).score("ann")).isEqualTo("10");
    }

    @Test
    void aClassInsideAnotherIsNamedAsThat() {
        replace("tests/rubric.toml", "[slips]\nname = 5\ncompile = 10\nlogic = 20", "");

        Run run = grade(
                "class Room { static " + Fixtures.read(hw.resolve(COUNTER)).replaceFirst("/.*\n", "") + " }");

        assertThat(run.score("ann")).isEqualTo("review");
        assertThat(run.report("ann")).contains("The class Counter is inside Room");
    }

    private Run verify() {
        return Run.of("verify", "-a", hw);
    }

    private Run grade(String counter) {
        Fixtures.write(temp.resolve("ann/Counter.java"), counter);
        return Run.of("-a", hw, temp.resolve("ann"), "-o", temp.resolve("out"));
    }

    private void replace(String path, String old, String replacement) {
        assertThat(hw.resolve(path)).content().contains(old);
        Fixtures.write(hw.resolve(path), Fixtures.read(hw.resolve(path)).replace(old, replacement));
    }
}

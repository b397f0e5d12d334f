package gradekit.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The small kit's suite was written before there were slips, and helps the search in no way. */
class SlipsTest {
    private static final List<Source> LOGIC_SLIP = Solution.with("total = start;", "start = total;");

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            return best;                | return best                       | 96 | compile
            return best;                | ~~                                | 92 | logic
            import java.util.Scanner;   | ~~                                | 94 | compile
            private static void play    | private void play                 | 94 | compile
            int highest                 | int greatest                      | 98 | name
            class Peak                  | class Summit                      | 98 | name
            int[] heights               | Integer[] heights                 | 98 | name
            public Tally(               | public void Tally(                | 97 | name
            main(String[] args)         | main()                            | 97 | name
            heights[i] > best           | heights[i] < best                 | 92 | logic
            return best;                | System.out.println(best); return 0; | 92 | logic
            total = start;              | int total = start;                | 88 | logic
            total += amount;            | total =+ amount;                  | 88 | logic
            """)
    void oneSlipIsChargedOnce(String old, String replacement, String score, String kind) {
        Run run = grade(Solution.with(old, replacement));

        assertThat(run.score("ann")).as(run.report("ann")).isEqualTo(score);
        assertThat(run.result("ann").get("slips").findValuesAsText("kind")).containsExactly(kind);
        assertThat(run.result("ann").get("earned").asInt()).isEqualTo(100);
    }

    @Test
    void aKnownMistakeThatCostsLessThanASlipIsStillNamed() {
        Path dear = Fixtures.write(
                temp.resolve("dear.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\nlogic = 99\n");
        Fixtures.student(temp.resolve("ann"), Solution.with("total += amount;", "total =+ amount;"));

        Run run = Run.of(temp.resolve("ann"), "--rubric", dear, "-o", temp.resolve("out"));

        assertThat(run.result("ann").get("slips")).isEmpty();
        assertThat(run.report("ann"))
                .containsPattern("Fix this first: Look at Tally.java, line \\d+: a sign on the wrong side of =");
    }

    @Test
    void aMethodThatIsLeftOutIsQuotedAsItWasWritten() {
        assertThat(grade(Solution.with("total += amount;", "total += nothing(amount)"))
                        .report("ann"))
                .contains("PASSED Shows the total", "| total += nothing(amount) | ^");
    }

    @Test
    void aCompileErrorAndALogicSlipAreBothFound() {
        Run run = grade(List.of(
                new Source(
                        "Peak.java",
                        Solution.PEAK.replace("= heights[i];", "= Heights[i];").replace("i < h", "i <= h")),
                Solution.SOURCES.get(1)));

        assertThat(run.score("ann")).isEqualTo("88");
        assertThat(run.report("ann"))
                .containsSubsequence(
                        "Without the edit: Peak.java does not compile", "With only the edits above: highest(");
    }

    @Test
    void anAddedImportDoesNotHideTheNextError() {
        assertThat(grade(tally(text ->
                                text.replace("import java.util.Scanner;", "").replace("String[]", "string[]")))
                        .score("ann"))
                .isEqualTo("88");
    }

    @Test
    void aMistakeThatIsKnownOfTheProgramIsStillToldAfterAnEdit() {
        Path cheap = Fixtures.write(
                temp.resolve("cheap.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\nlogic = 1\n");

        Fixtures.student(temp.resolve("ann"), Solution.with("i == 0 ||", "i == -1 ||"));

        assertThat(Run.of(temp.resolve("ann"), "--rubric", cheap, "-o", temp.resolve("out"))
                        .report("ann"))
                .containsSubsequence("SLIP", "Without the edit:", "Do you start from 0?");
    }

    @Test
    void aDeclarationInsideTheLoopIsMovedOutWithItsValue() {
        String peak = Solution.PEAK.replace("int best = 0;", "").replace("i++) {", "i++) { int best = 0;");

        assertThat(grade(List.of(new Source("Peak.java", peak), Solution.SOURCES.get(1)))
                        .score("ann"))
                .isEqualTo("96");
    }

    @Test
    void aVoidMethodThatPrintsABoxedResultReturnsIt() {
        String peak = Solution.PEAK
                .replace("int highest", "void highest")
                .replace("return best;", "System.out.println(Integer.valueOf(best));");

        assertThat(grade(List.of(new Source("Peak.java", peak), Solution.SOURCES.get(1)))
                        .score("ann"))
                .isEqualTo("92");
    }

    @Test
    void aMethodInsideAnotherIsMovedOut() {
        assertThat(grade(Solution.with("return best;", "int same(int x) {\n return x; }\n return same(best);"))
                        .score("ann"))
                .isEqualTo("96");
    }

    @Test
    void aSmallLossIsNotSearchedAndARubricWithoutTheTableTriesNothing() {
        assertThat(grade(Solution.with("\"Total: \" + total", "\"Total: \" + (total + 1)"))
                        .result("ann")
                        .get("slips"))
                .isEmpty();

        Fixtures.student(temp.resolve("ann"), Solution.with("return best;", "return best"));
        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("plain")).score("ann"))
                .isEqualTo("60");
    }

    @ParameterizedTest
    @CsvSource({"return 0;,68", "return 4;,66", "return heights.length;,64"})
    void aConstantOrAFormulaGainsNothingAndIsListed(String body, double most) {
        Run run = grade(List.of(
                new Source("Peak.java", "class Peak { int highest(int[] heights) { " + body + " } }"),
                Solution.SOURCES.get(1)));

        assertThat(Double.parseDouble(run.score("ann"))).isLessThanOrEqualTo(most);
        assertThat(run.result("ann").get("slips")).isEmpty();
        assertThat(run.file("review.csv")).contains("Peak earns under half of its points");
    }

    @Test
    void aMethodThatNoEditFixesCostsOnlyItsOwnChecks() {
        Run run = grade(Solution.with("System.out.println(\"Total: \" + total);", "draw(the, thing);"));

        assertThat(run.score("ann")).isEqualTo("92");
        assertThat(run.report("ann"))
                .contains("display does not compile", "cannot find symbol")
                .doesNotContain("not written yet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n draw(the, thing);", "foo bar baz ???"})
    void aBrokenMethodThatNoCheckNeedsCostsOneCompileSlip(String body) {
        assertThat(grade(Solution.with("class Peak {", "class Peak {\n void test() { " + body + " }"))
                        .score("ann"))
                .isEqualTo("96");
    }

    @Test
    void codeOfWhichNothingCompilesGoesToAPerson() {
        Run run = grade(Solution.with("return best;", "return draw(the, thing);"));

        assertThat(run.score("ann")).isEqualTo("review");
        assertThat(run.result("ann").get("undecided").asInt()).isEqualTo(40);
    }

    @Test
    void newerJavaIsNamedAndGradedWhereThisJdkCanRunIt() {
        Run run = grade(Solution.with("return best;", "return java.util.List.of(best).getFirst();"));

        assertThat(run.report("ann")).contains("The method getFirst needs Java 21");
        assertThat(run.score("ann")).isEqualTo(Runtime.version().feature() >= 21 ? "98" : "review");
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void atJava25ItsFeaturesSimplyWork() {
        Fixtures.student(
                temp.resolve("ann"),
                tally(text -> text.replace("public static void main(String[] args)", "static void main()")
                        .replace("System.out.print", "IO.print")
                        .replace("in.nextInt()", "Integer.parseInt(IO.readln())")
                        .replace("Scanner in", "Scanner unused")));
        Path rubric = Fixtures.write(
                temp.resolve("r.toml"), Fixtures.read(Kits.SMALL.rubric()).replace("java = 17", "java = 25"));

        assertThat(Run.of(temp.resolve("ann"), "--rubric", rubric, "-o", temp.resolve("out"))
                        .score("ann"))
                .isEqualTo("100");
    }

    @Test
    void aFileWithoutAnEndingAndAnAnswerBesideTheStarterAreNameSlips() {
        assertThat(grade(List.of(new Source("Peak", Solution.PEAK), Solution.SOURCES.get(1)))
                        .score("ann"))
                .isEqualTo("98");
        assertThat(Run.of(temp.resolve("ann"), "-o", temp.resolve("plain")).score("ann"))
                .isEqualTo("review");

        String starter = Fixtures.read(Kits.SMALL.home().resolve("starter/src/main/java/Peak.java"));
        Source answer = new Source("Answer.java", Solution.PEAK.replace("Peak", "Answer"));
        assertThat(grade(List.of(new Source("Peak", "empty"), new Source("Peak.java", starter), answer))
                        .score("ann"))
                .isEqualTo("98");
    }

    @Test
    void theReportLeadsWithTheSlipAndEachLevelTellsLess() {
        assertThat(grade(LOGIC_SLIP).report("ann"))
                .containsSubsequence(
                        "Score: 88",
                        "SLIP A field that never gets its value -12",
                        "This slip costs 12 points, 20% of Tally.",
                        "Tally.java, line 7",
                        "You wrote: start = total;",
                        "This edit passes: total = start;",
                        "Without the edit: add(2) returned 2",
                        "PASSED");

        Run hints = grade(LOGIC_SLIP, "--feedback", "hints");
        assertThat(hints.report("ann") + hints.file("students/ann/report.html"))
                .contains("line 7", "You wrote")
                .doesNotContain("total = start", "add(2)", "field that never");
        assertThat(hints.file("staff/ann/report.html")).contains("total = start;");
        assertThat(hints.file("index.html")).contains("The commonest slips", "A field that never gets its value");

        Run score = grade(LOGIC_SLIP, "--feedback", "score");
        assertThat(score.report("ann")).contains("Score: 88", "-12").doesNotContain("line 7", "start = ");
        assertThat(score.result("ann").at("/slips/0/line").isNull()).isTrue();
    }

    @Test
    void everyOutputCarriesTheSameScore() throws IOException {
        Run run = grade(LOGIC_SLIP, "--junit");
        JsonNode gradescope = new ObjectMapper()
                .readTree(Run.of("gradescope-results", temp.resolve("ann"), "--rubric", rubric())
                        .out());

        assertThat(run.result("ann").at("/slips/0").toString())
                .isEqualTo(
                        "{\"exercise\":\"tally\",\"kind\":\"logic\",\"file\":\"Tally.java\",\"line\":7,\"cost\":12}");
        assertThat(run.file("grades.csv")).contains("tally.game,slips", "graded,88,100", ",25,12\r\n");
        assertThat(run.file("junit.xml")).contains("slip in tally", "<failure>-12");
        assertThat(gradescope.get("score").asInt()).isEqualTo(88);
        assertThat(gradescope
                        .get("tests")
                        .valueStream()
                        .mapToInt(test -> test.get("score").asInt())
                        .sum())
                .isEqualTo(88);
    }

    @Test
    void pointsThatAPersonHasSetAreNotChargedAgain() {
        Fixtures.write(
                temp.resolve("out/adjustments/a.csv"),
                "student,criterion,score\nann,tally.fields,4\nann,tally.add,20\nann,tally.display,8\n");

        assertThat(grade(LOGIC_SLIP).score("ann")).isEqualTo("97");
    }

    @Test
    @Tag("slow")
    void aDraftThatFillsTheHeapIsSkippedAndTheSearchGoesOn() {
        // Edits of the line that crashes come first, and some of those make the array huge.
        String line = "long[] room = new long[best == 0 ? 1 : 1 << 30]; best = heights[heights.length];";
        Fixtures.student(
                temp.resolve("ann"),
                List.of(new Source("Peak.java", Solution.PEAK.replace("int best = 0;", "int best = 0;\n" + line))));

        assertThat(Run.on(
                                Kits.SMALL,
                                temp.resolve("ann"),
                                "--only",
                                "peak",
                                "--rubric",
                                rubric(),
                                "-o",
                                temp.resolve("out"))
                        .score("ann"))
                .isEqualTo("32");
    }

    @Test
    @Tag("slow")
    void aFileOf5000LinesIsSearchedWithinAWorkersMemory() {
        String helpers = IntStream.range(0, 1250)
                .mapToObj(i -> "int helper" + i + "(int a) {\nint b = a * " + i + ";\nreturn b > 7 ? a : b;\n}\n")
                .collect(joining());
        String peak = Solution.PEAK
                .replace("class Peak {", "class Peak {\n" + helpers)
                .replace("return best;", "return (best;");
        Fixtures.student(temp.resolve("ann"), List.of(new Source("Peak.java", peak.replace("i < h", "i <= h"))));

        Run run = Run.on(
                Kits.SMALL, temp.resolve("ann"), "--only", "peak", "--rubric", rubric(), "-o", temp.resolve("out"));

        assertThat(run.score("ann")).isEqualTo("28");
    }

    private static List<Source> tally(UnaryOperator<String> change) {
        return List.of(Solution.SOURCES.get(0), new Source("Tally.java", change.apply(Solution.TALLY)));
    }

    private Path rubric() {
        return Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\n");
    }

    private Run grade(List<Source> sources, Object... more) {
        Fixtures.student(temp.resolve("ann"), sources);
        return Run.of(Stream.concat(
                        Stream.of(temp.resolve("ann"), "--rubric", rubric(), "-o", temp.resolve("out")),
                        Stream.of(more))
                .toArray());
    }
}

package gradekit.cli.similar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Kits;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares invented answers, whose lines are sums that no other seed gives. */
class ComparisonTest {
    private static final List<Exercise> EXERCISES =
            Rubric.read(Kits.SMALL.rubric()).exercises().subList(0, 1);
    private static final String FIELDS = """
                private static int vans;
                private List<Integer> load = new ArrayList<>();
                private int trips;
            """;
    private static final String SHOW = """
                void show() {
                    System.out.println("debug: " + trips);
                    for (int i = 0; i < load.size(); i++)
                        System.out.printf("%d: %d g%n", i + 1, load.get(i));
                    System.out.println("Trips: " + trips + ", parcels: " + load.size() + ", vans: " + vans);
                }
            """;
    private static final String LEAVE = """
                void leave() {
                    if (load.isEmpty() || trips > 9 && vans > 0) return;
                    trips = trips + 1;
                    load.remove(load.size() - 1);
                }
            """;
    private static final String STARTER = FIELDS + SHOW + LEAVE;

    private final List<HandedInCode> answers = new ArrayList<>();

    @Test
    void pairsAreRankedByTheAmountOfRareCodeAndNotByItsShare() {
        add("ann", sums(1, 6));
        add("bo", sums(1, 6) + sums(2, 1));
        add("cy", sums(3, 20) + sums(4, 20));
        add("di", sums(5, 30) + sums(3, 20));
        assertThat(compare().pairs())
                .extracting(pair -> pair.names() + ": " + pair.lines().sentence())
                .containsExactly(
                        "cy and di: 20 of 40 lines match, and 20 of those are rare in this class",
                        "ann and bo: 6 of 6 lines match, and 6 of those are rare in this class");
    }

    @Test
    void aShortFileWithOtherNamesAndLayoutIsCalledTheSameAndComesFirst() throws IOException {
        add("ann", sums(1, 30));
        add("bo", sums(1, 30) + sums(2, 1));
        add("cy", sums(3, 2));
        add("di", sums(3, 2).replace("sum", "/* mine */ total").replace(" = ", "\n=\n"));
        assertThat(compare().pairs())
                .extracting(Pair::finding)
                .containsExactly(
                        "The same but for names and layout: Van.java",
                        "Near copy: " + EXERCISES.get(0).id());
        assertThat(compare().csv().lines().limit(2).map(row -> row.replace("\ufeff", "")))
                .containsExactly(
                        "a,b,exercise,percent,rank,finding,counted in,lines,matching,rare,page",
                        "cy,di," + EXERCISES.get(0).id()
                                + ",100,1,The same but for names and layout: Van.java,cy,2,2,2,"
                                + compare().pairs().get(0).page());
    }

    @Test
    void filesWithOtherStringsAreNotCalledTheSame() {
        add("ann", sums(1, 9) + "say(\"Hello\");");
        add("bo", sums(1, 9) + "say(\"Hi\");");
        assertThat(compare().pairs()).singleElement().returns(false, Pair::isSame);
    }

    static Stream<String> startersAsEditorsLeaveThem() {
        return Stream.of(
                STARTER,
                STARTER.replaceAll("(?<!int |> )\\b(load|trips)\\b(?!:)", "this.$1"),
                STARTER.replaceAll("(?<!int )\\bvans\\b(?!:)", "Van.vans"),
                STARTER.replace("void", "@SuppressWarnings(\"all\") public final void")
                        .replace("return;", "{\nreturn;\n}"),
                STARTER.replace("trips > 9 && vans > 0", "((trips > 9) && (vans > 0))")
                        .replace("trips = trips + 1", "trips += 1"),
                STARTER.replace("load", "parcels").replace("trips", "journeys"),
                STARTER.replaceAll(".*debug.*", ""),
                STARTER.replace(" + ", "\n+ "),
                LEAVE + FIELDS + SHOW);
    }

    @ParameterizedTest
    @MethodSource("startersAsEditorsLeaveThem")
    void theStarterIsNotCounted(String starter) {
        addFile("ann", "class Van {\n" + starter + sums(1, 5) + sums(2, 3) + "}");
        addFile("bo", "class Van {\n" + starter + sums(1, 5) + sums(3, 4) + "}");
        addFile("cy", "class Van {\n" + starter + sums(4, 5) + "}");
        assertThat(compare().pairs())
                .extracting(Pair::lines)
                .containsExactly(new LineCount(new Student("ann", "ann"), 8, 5, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"// C:\\users\\bo", "#", "\u201c", "/*", "\"", "\\", "\u00a0\u00a0"})
    void aFileThatIsNotJavaIsComparedAndNamed(String stray) {
        add("ann", sums(1, 9));
        addFile("bo", "class Van {\n" + stray + "\n" + sums(1, 9) + "}");
        ClassComparison comparison = compare();
        assertThat(comparison.pairs())
                .singleElement()
                .returns(9, pair -> pair.lines().rare());
        assertThat(comparison.remarks())
                .containsExactly(
                        "bo: Van.java has characters that Java does not allow, in line 2. The rest was compared.");
    }

    @Test
    void legalEscapesAreReadAndNotRemarkedOn() {
        String text = "say(\"C:\\\\users \\u00e9 /* #\", '\\'', '\\u0041');\n";
        add("ann", text + sums(1, 9));
        add("bo", text + sums(1, 9).replace("int", "\\u0069nt"));
        assertThat(compare().pairs()).singleElement().returns(true, Pair::isSame);
        assertThat(compare().remarks()).isEmpty();
    }

    @Test
    void aPairsPageShowsThreeKindsOfCodeAndLinksEachBlockToItsPartner() {
        String file = "class Van {\n" + sums(1, 2) + sums(2, 4) + sums(9, 3) + "}";
        addFile("ann", file);
        add("bo", sums(9, 3) + sums(3, 5) + sums(1, 2));
        Stream.of("cyril", "diana", "edgar").forEach(id -> add(id, sums(9, 3) + sums(id.hashCode(), 2)));
        ClassComparison comparison = compare();
        String page = comparison.html(comparison.pairs().get(0));
        String wholeFiles = page.substring(page.indexOf("The whole files</h2>"));
        assertThat(Pattern.compile("class=\"(\\w)\\w+\" data-n")
                        .matcher(wholeFiles)
                        .results()
                        .map(found -> found.group(1))
                        .collect(Collectors.joining()))
                .isEqualTo("srrddddcccn" + "scccdddddrrnn");
        assertThat(page)
                .contains("5 of 9 lines match, and 2 of those are rare", "at most 3 of the 5 submissions")
                .contains(DigestUtils.sha256Hex(file), "Handed in: at noon")
                .contains("id=\"A1\" href=\"#B1\"><b>Block 1</b> matches B: Van.java, lines 10-11")
                .contains("id=\"B2\" href=\"#A2\"><b>Block 2</b> matches A: Van.java, lines 8-10")
                .doesNotContain("cyril", "diana", "edgar");
    }

    @Test
    void aStatementPutIntoACopyDoesNotSplitItsBlockButOneMovedThereDoes() {
        add("ann", sums(1, 2) + sums(2, 2) + sums(3, 2) + sums(4, 4) + sums(5, 1));
        add("bo", sums(1, 2) + "count++;\n" + sums(2, 2) + sums(5, 1) + sums(3, 2));
        ClassComparison comparison = compare();
        assertThat(comparison.html(comparison.pairs().get(0)))
                .contains(
                        "Block 1</b> matches B: Van.java, lines 2-6",
                        "Block 2</b> matches B: Van.java, lines 8-9",
                        "Block 3</b> matches B: Van.java, line 7");
    }

    @Test
    void longFilesAndLinesAreShownWholeAndAsText() {
        String comment = "// " + "long ".repeat(2000) + "<img src=x>";
        add("ann", sums(1, 1500) + comment);
        add("<i>bo", sums(1, 1500));
        ClassComparison comparison = compare();
        assertThat(comparison.html(comparison.pairs().get(0)))
                .contains("data-n=\"1502\">" + comment.replace("<", "&lt;").replace(">", "&gt;"))
                .doesNotContain("<img", "<i>bo");
        assertThat(comparison.html()).contains("&lt;i&gt;bo");
    }

    @Test
    void manySameFilesNeitherMakeManyPagesNorHideACopy() {
        IntStream.range(0, 100).forEach(i -> add("s" + i, sums(1, 12)));
        add("ann", sums(2, 20));
        add("bo", sums(2, 20) + sums(3, 1));
        ClassComparison comparison = compare();
        assertThat(comparison.listed()).hasSize(61).last().returns("ann and bo", Pair::names);
        assertThat(comparison.html()).contains("the first 60 of 294");
        assertThat(comparison.html(comparison.pairs().get(0)))
                .contains("letter for letter", "but for names and layout: 98.");
        assertThat(comparison.remarks()).singleElement().asString().contains("s59 and 40 more is common");
    }

    @Test
    void aLeakedSolutionRanksFirstThoughItIsCommon() {
        IntStream.range(0, 5).forEach(i -> add("s" + i, sums(0, 20) + sums(10 + i, 1)));
        add("ann", sums(1, 10));
        add("bo", sums(1, 10) + sums(2, 1));
        assertThat(compare().pairs().subList(0, 5)).allSatisfy(pair -> {
            assertThat(pair.names()).endsWith("(solution)");
            assertThat(pair.finding()).startsWith("Nearly all matches, but much of it is common");
            assertThat(pair.percents()).containsValue(100);
            assertThat(pair.lines().rare()).isZero();
        });
    }

    private static String sums(int seed, int lines) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.ints(5, 100, 100_000)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(" + ", "int sum = ", ";\n")))
                .limit(lines)
                .collect(Collectors.joining());
    }

    private void add(String id, String body) {
        addFile(id, "class Van {\n" + body + "\n}");
    }

    private void addFile(String id, String text) {
        answers.add(answer(id, true, text));
    }

    private static HandedInCode answer(String id, boolean inTheClass, String text) {
        return new HandedInCode(
                new Student(id, id), inTheClass, "at noon", SubmittedFiles.of("Van.java", text.getBytes(UTF_8)));
    }

    private ClassComparison compare() {
        HandedInCode solution = answer("(solution)", false, "class Van {\n" + sums(0, 20) + "}");
        return new ClassComparison(
                "Vans",
                Stream.concat(answers.stream(), Stream.of(solution)).toList(),
                List.of(new Source("Van.java", "class Van {\n" + STARTER + "}")),
                new ExerciseFiles(EXERCISES, Map.of(EXERCISES.get(0).id(), Set.of("Van"))),
                (a, b) -> false,
                List.of());
    }
}

package gradekit.harness.slips;

import static gradekit.harness.slips.SmallExercise.RIGHT;
import static gradekit.harness.slips.SmallExercise.search;
import static gradekit.harness.slips.SmallExercise.with;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogicSearchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            item.equals("tea")  | item == "tea"      | LOGIC | false | Text compared with == or !=
            > best) {           | > best); {         | LOGIC | false | A semicolon that ends an if or a loop
            this.stock = stock  | stock = stock      | LOGIC | false | A field that never gets its value
            price / 2.0         | price / 2          | LOGIC | false | A division that drops the fraction
            i < prices          | i <= prices        | LOGIC | false | <= with a length, which is one past the last index
            prices[i] > best    | prices[i] < best   | LOGIC | true  | A wrong operator
            price / 2.0         | price * 2.0        | LOGIC | true  | A wrong operator
            int i = 0           | int i = 1          | LOGIC | true  | A number that is off by one
            best = prices[i]    | best = i           | LOGIC | true  | An index and its entry mixed up
            return best         | return 0           | LOGIC | true  | A wrong variable
            Your receipt        | Your reciept       | NAME  | false | Text that differs a little from the expected text
            ~is cheap: ~        | is cheap:          | NAME  | false | Text that differs a little from the expected text
            println("Your       | print("Your        | NAME  | true  | A line break too many or too few
            if (price < 10) {   | System.out.println("price " + price); if (price < 10) { | NAME | false | Output that was not asked for
            """)
    void aSlipIsUndone(String old, String written, Slip.Kind kind, boolean blind, String title) {
        Draft draft = search(with(old, written));

        assertThat(draft.slips()).singleElement().satisfies(slip -> {
            assertThat(List.of(slip.kind(), slip.blind(), slip.title())).containsExactly(kind, blind, title);
            assertThat(slip.explains()).isNotNull();
        });
        assertThat(draft.sources().get(0).text()).isEqualToIgnoringWhitespace(RIGHT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            return price + 2;       | price =+ 2; return price;          | price += 2; return price;
            return price + 2;       | price = price++; return price + 1; | price++; return price + 1;
            return price + 2;       | return Math.abs(price++) + 1;      | return Math.abs(price + 1) + 1;
            best = prices[i];       | best = Math.min(best, prices[i]);  | best = Math.max(best, prices[i]);
            println("Your receipt") | printf("Your %s", "receipt")       | System.out.printf("Your %s%n", "receipt");
            """)
    void anEditChangesNothingButTheSlip(String old, String written, String after) {
        assertThat(search(with(old, written)).slips())
                .flatExtracting(Slip::changes)
                .extracting(Slip.Change::after)
                .containsExactly(after);
    }

    @Test
    void theRestOfANumbersLineIsReadRatherThanOnlyOneWordOfTheNext() {
        String reads = "java.util.Scanner in = new java.util.Scanner(\"2\\ntea\"); int n = in.nextInt();\n"
                + "return item.equals(in.nextLine());";

        assertThat(search(with("return item.equals(\"tea\");", reads)).slips())
                .flatExtracting(Slip::changes)
                .extracting(Slip.Change::after)
                .singleElement()
                .asString()
                .endsWith("in.nextInt(); in.nextLine();");
    }

    @Test
    void aMethodWithATextBlockAndCommentsIsEditedLikeAnyOther() {
        String block = "int best = 0; // so far\nString unit = \"\"\"\ncents\"\"\";";

        assertThat(search(with("int best = 0;", block, "prices[i] > best", "prices[i] < best"))
                        .slips())
                .extracting(Slip::title)
                .containsExactly("A wrong operator");
    }

    @Test
    void theConstructorOfARecordIsEditedLikeAnyOther() {
        String program = with(
                "private int stock;",
                        "record Count(int n) { Count(int n) { if (n < 0); n = 0; this.n = n; } } private int stock;",
                "this.stock = stock", "this.stock = new Count(stock).n()");

        assertThat(search(program).slips())
                .extracting(Slip::title)
                .containsExactly("A semicolon that ends an if or a loop");
    }

    @Test
    void slipsInTheOutputOfWhichNoneHelpsAloneAreFixedTogether() {
        Draft draft = search(with(
                "Your receipt",
                "your receipt",
                "It is cheap",
                "It is chaep",
                "if (price < 10)",
                "System.out.println(\"here\"); if (price < 10)"));

        assertThat(draft.slips())
                .singleElement()
                .satisfies(slip -> assertThat(slip.changes()).hasSize(3));
        assertThat(draft.sources().get(0).text()).isEqualToIgnoringWhitespace(RIGHT);
    }

    @Test
    void aMisspeltPromptIsFixedBesideAnotherFault() {
        Draft draft = search(with("Your receipt", "Your reciept", "price < 10", "price < 25"));

        assertThat(draft.slips()).extracting(Slip::kind).containsExactly(Slip.Kind.NAME);
    }

    @Test
    void theExpectedOutputOfARubricGivesTheSpellingToo() {
        String program =
                "class Shop {\npublic static void main(String[] args) {\nSystem.out.println(\"Wellcome\");\n}\n}";

        assertThat(SmallExercise.searchForOutput(program, "Welcome\n").slips())
                .flatExtracting(Slip::changes)
                .extracting(Slip.Change::after)
                .containsExactly("System.out.println(\"Welcome\");");
    }

    @Test
    void aHardCodedAnswerGainsNothing() {
        String constant = RIGHT.replaceFirst("(?s)if \\(price < 10.*", "System.out.println(\"it is cheap: 4\");\n}\n}");

        assertThat(search(constant.replace("Your receipt", "your receipt")).slips())
                .isEmpty();
    }

    @Test
    void anEditThatDoesNotCompileHidesNoOtherInAnExerciseOfTwoClasses() {
        String program = with("this.stock", "stock", "private int stock;", "private int stock; final int most = 9;");

        assertThat(SmallExercise.searchWithASecondClass(program, SmallExercise.TILL)
                        .slips())
                .extracting(Slip::title)
                .containsExactly("A field that never gets its value");
    }

    @ParameterizedTest
    @CsvSource({"Til, 1", "Register, 0", "TillTester, 0"})
    void aClassThatUsesAnotherIsTakenForAMissingOneOnlyIfItsNameIsSimilar(String name, int slips) {
        assertThat(SmallExercise.searchWithASecondClass(RIGHT, SmallExercise.TILL.replace("Till", name))
                        .slips())
                .hasSize(slips);
    }

    @Test
    void editsThatDoNotCompileInManyClassesHideNoOther() {
        String parts = IntStream.range(0, 6)
                .mapToObj(i -> "class Part" + i + " { final int size; Part" + i + "(int n) { size = n; } }\n")
                .collect(joining());
        String uses = "new Part0(0); new Part1(0); new Part2(0); new Part3(0); new Part4(0); new Part5(0);";

        Draft draft = search(with("int best = 0;", uses + " int best = 0;", "> best", "< best") + parts);

        assertThat(draft.slips()).extracting(Slip::title).containsExactly("A wrong operator");
    }

    @Test
    void aMissingClassIsTakenAsEmptyRatherThanAsAClassThatEarnsNothing() {
        String program = with("private int stock;", "private int stock; private Till till;");

        Draft draft = SmallExercise.searchWithASecondClass(program, "interface Notes {}");

        assertThat(draft.slips())
                .extracting(Slip::title)
                .containsExactly("A missing class, without which the others do not compile");
        assertThat(SmallExercise.verdictsOfTill(draft)).containsOnly(Verdict.NOT_WRITTEN);
    }

    @ParameterizedTest
    @CsvSource({"VALID = 1; static int INVALD = 2, 1", "VALID = 2, 0"})
    void aFieldIsRenamedUnlessTheChecksNeedItUnderItsOwnName(String fields, int slips) {
        String till = SmallExercise.TILL.replace("VALID = 1; static int INVALID = 2", fields);

        assertThat(SmallExercise.searchWithASecondClass(RIGHT, till).slips()).hasSize(slips);
    }

    @Test
    void anIndexThatIsWorkedOutFromTheCounterMakesItsBoundAKnownMistake() {
        Draft draft = search(RIGHT.replace("i < prices", "i <= prices").replace("[i]", "[prices.length - 1 - i]"));

        assertThat(draft.slips()).singleElement().matches(slip -> !slip.blind());
    }

    @Test
    void aLengthMayEqualWhatIsNotUsedAsAnIndex() {
        Draft draft = search(with("i < prices.length", "i + 0 <= prices.length"));

        assertThat(draft.slips()).singleElement().matches(Slip::blind);
    }

    @Test
    void aDeclarationAndAStatementInTheWrongOrderAreSwapped() {
        Draft draft = search(with("return price / 2.0;", "price = 0; double half = price / 2.0; return half + price;"));

        assertThat(draft.slips()).extracting(Slip::title).containsExactly("Two statements in the wrong order");
    }

    @Test
    void aBlindEditThatOneCallSpeaksForIsOnlySuggested() {
        Draft draft = search(with("price + 2", "price - 2"));

        assertThat(draft.slips()).isEmpty();
        assertThat(draft.suggestion().slip().changes())
                .extracting(Slip.Change::after)
                .containsExactly("return price + 2;");
        assertThat(draft.suggestion().gain()).isEqualByComparingTo("6");
    }

    @Test
    void aBlindEditThatLeavesACheckOfItsMethodFailingEarnsNothing() {
        Draft draft = search(with("return best;", "return best + 1;", "int i = 0", "int i = 1"));

        assertThat(draft.slips()).isEmpty();
    }

    @Test
    void aGuessThatMakesAProgramCompileNeedsTheSameEvidence() {
        String twoFaults = with("int i = 0", "int i = 1");

        assertThat(SmallExercise.score(search(twoFaults.replace("return best;", ""))))
                .isLessThanOrEqualTo(SmallExercise.score(search(twoFaults.replace("return best;", "return 0;"))));
    }

    @Test
    void slipsInTwoMethodsAreFoundInTurn() {
        assertThat(search(with("this.stock", "stock", "prices[i] > best", "prices[i] < best"))
                        .slips())
                .hasSize(2);
    }

    @Test
    void aMethodWithOtherTypesIsShownAsWrittenAndNeverAsAnAdapter() {
        Slip slip = search(with("int... prices", "Integer[] prices")).slips().get(0);

        assertThat(slip.changes()).singleElement().satisfies(change -> {
            assertThat(change.line().number()).isEqualTo(12);
            assertThat(change.after()).isNull();
        });
        assertThat(slip.remark()).startsWith("The handout asks for int dearest(int[]).");
    }

    @Test
    void aStubIsNotFilledWithAHelperThatNothingCalls() {
        Draft draft = search(with(
                "return price + 2;",
                "throw new UnsupportedOperationException(); } static int extra(int a) { return a + 2;"));

        assertThat(draft.slips()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            best = prices[i]  | best = best
            prices[i] > best  | best > best
            best = prices[i]; | ''
            best = prices[i]  | i = prices[i]
            price / 2.0       | 1.5
            price + 2         | price + 0
            """)
    void codeThatDoesNothingIsSeen(String old, String idle) throws IOException {
        assertThat(idleCode(with(old, idle))).isGreaterThan(idleCode(RIGHT));
    }

    private static long idleCode(String program) throws IOException {
        return IdleCode.count(new ExerciseCompiler(17, List.of("Shop"))
                .analyze(ExerciseClasses.of("Shop"), List.of(new Source("Shop.java", program))));
    }
}

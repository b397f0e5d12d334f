package gradekit.harness.slips;

import static gradekit.harness.slips.SmallExercise.score;
import static gradekit.harness.slips.SmallExercise.search;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** What holds for any program. The scores are those of the search's own draft, before a grade takes the better of two. */
@PropertyDefaults(tries = 8, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class SlipPropertiesTest {
    private static final List<List<String>> FAULTS = List.of(
            List.of("this.stock", "stock"),
            List.of("return stock;", "return stock"),
            List.of("int best = 0;", "int best;"),
            List.of("i < prices", "i <= prices"),
            List.of("prices[i] > best", "prices[i] != best"),
            List.of("return best;", ""),
            List.of("price / 2.0", "price % 2"),
            List.of("isTea(", "is_tea("),
            List.of("return price + 2;", "throw new UnsupportedOperationException();"),
            List.of("Your receipt", "Your reciept"),
            List.of("price < 10", "price > 30"));
    private static final List<List<String>> HABITS = List.of(
            List.of("i < prices.length", "i <= prices.length - 1"),
            List.of("prices[i] > best", "best <= prices[i]"),
            List.of("item.equals(\"tea\")", "item.intern() == \"tea\""),
            List.of("price / 2.0", "price / 2 + price % 2 * 0.5"),
            List.of("println(\"Your receipt\")", "print(\"Your receipt\\n\")"),
            List.of("return stock;", "int stock = this.stock; return stock;"),
            List.of("return price + 2;", "for (int i = 0; i < 2; i++, price++); return price;"));
    private static final List<String> UNUSED = List.of(
            "static int extra(int a) { return a + 2; }",
            "static int larger(int a, int b) { return a > b ? a : b; }",
            "int total(int[] all) { int sum = 0; for (int one : all) { sum += one; } return sum; }",
            "void debug() { System.out.println(\"stock \" + stock); }");

    @Property(seed = "1")
    void noEditLowersAScore(@ForAll("faulty") String program) {
        Draft asWritten = Draft.unedited(List.of(new Source("Shop.java", program)), 17);

        assertThat(score(search(program)))
                .isGreaterThanOrEqualTo(score(asWritten))
                .isLessThan(100);
    }

    @Property(seed = "2", tries = 5)
    void aCorrectMethodThatNothingCallsChangesNoScore(
            @ForAll("faulty") String program, @ForAll("unused") String method) {
        assertThat(score(search(program.replace("private int stock;", "private int stock; " + method))))
                .isEqualTo(score(search(program)));
    }

    @Property(seed = "3")
    void aRightProgramGetsNoSlip(@ForAll("right") String program) {
        Draft draft = search(program);

        assertThat(SmallExercise.outcomes(draft.sources()).values()).containsOnly(Outcome.PASSED);
        assertThat(draft.slips()).isEmpty();
        assertThat(draft.suggestion()).isNull();
    }

    @Provide
    Arbitrary<String> faulty() {
        return Arbitraries.of(FAULTS).set().ofMinSize(1).ofMaxSize(3).map(SlipPropertiesTest::program);
    }

    @Provide
    Arbitrary<String> right() {
        return Arbitraries.subsetOf(HABITS).map(SlipPropertiesTest::program);
    }

    @Provide
    Arbitrary<String> unused() {
        return Arbitraries.of(UNUSED);
    }

    private static String program(Set<List<String>> changes) {
        return SmallExercise.with(changes.stream().flatMap(List::stream).toArray(String[]::new));
    }
}

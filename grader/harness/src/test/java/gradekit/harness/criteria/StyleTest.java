package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class StyleTest {
    private static final String STARTER = """
            class Bag {
                int Old_Name(int n) {
                    return 0;
                }
            }
            """;
    private static final Style BEGINNER = new Style(Style.beginnerRules(), List.of(new Source("Bag.java", STARTER)));

    @Test
    void eachRuleIsToldAtItsLineInItsOwnSentence() throws IOException {
        Outcome outcome = judge("""
                class Bag {
                    class my_node {}
                    void Run() {}
                    int Size;
                    int a() { int Sum = 1; return Sum; }
                    int b(int N) { return N; }
                    void c() { int spare = 0; } // NOPMD
                    @SuppressWarnings("all") private int spare;
                    private void old() {}
                    void d(int n) { if (n > 0); }
                    void e() { try { c(); } catch (RuntimeException e) {} }
                    boolean f(String s) { return s == "a"; }
                    void g() { %s }
                }
                """.formatted("c();".repeat(40)));

        List<Evidence.Remark> remarks =
                ((Evidence.Remarks) outcome.failure().evidence().get(0)).remarks();
        assertThat(remarks)
                .extracting(remark -> remark.line().number())
                .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13);
        assertThat(BEGINNER.statement())
                .containsSubsequence(remarks.stream().map(Evidence.Remark::text).toList());
        assertThat(outcome.credit().part()).isZero();
    }

    @Test
    void aRuleCostsOnce() throws IOException {
        assertThat(judge("class Bag { int A;\nint B;\nint sum() { return A + B; } }")
                        .credit())
                .isEqualTo(new Credit(11, 12));
    }

    @Test
    void unusualButTidyCodeAndTheStartersOwnLinesCostNothing() throws IOException {
        assertThat(judge("""
                class Bag {
                    private static final int FIRST_SIZE = 4;
                    private final int LIMIT = 9;
                    private int größe;
                    private record Node(String word, Node next) {}
                    int Old_Name(int n) {
                        final int STEP = 2;
                        for (String word : new String[FIRST_SIZE]) { größe += STEP; }
                        try { n = Integer.parseInt("x"); } catch (NumberFormatException e) { /* n stays */ }
                        String s = new Node("a", null).word();
                        return s == null ? LIMIT : java.util.Optional.of(n).map(this::more).get();
                    }
                    private int more(int n) { return n + größe; }
                    void g() { %s }
                }
                """.formatted("more(1);".repeat(39)))).isEqualTo(Outcome.PASSED);
    }

    @Test
    void aStubEarnsNothing() throws IOException {
        assertThat(judge(STARTER.replace("return 0;", "return 1; // later")).verdict())
                .isEqualTo(Verdict.NOT_WRITTEN);
    }

    @Test
    void aRulesetOfTheCoursesOwnKeepsPmdsWordsAndABrokenOneIsRefused() throws IOException {
        String ruleset = """
                <ruleset name="own" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0"><description>Own</description>
                <rule ref="category/java/bestpractices.xml/UnusedLocalVariable"/></ruleset>
                """;
        OneFile work = new OneFile("class Bag { void f() { int spare = 1; } }", false);

        assertThat(new Style(ruleset, List.of()).run(work).failure().evidence().toString())
                .contains("such as 'spare'");
        assertThatThrownBy(() -> new Style(ruleset.replace("Variable", "Varable"), List.of()).run(work))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("UnusedLocalVarable");
    }

    private static Outcome judge(String text) throws IOException {
        return BEGINNER.run(new OneFile(text, false));
    }
}

package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TechniqueTest {
    private static final String GIVEN =
            "int given() { int n = 0; while (n < 3) n++; return new ArrayList<>().size(); }";
    private static final List<Source> STARTER = List.of(new Source("Bag.java", "class Bag { " + GIVEN + " }"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            java.util.ArrayList     | WRONG_ANSWER | int count(int n) { return new java.util.ArrayList<String>().size(); }
            java.util.ArrayList     | WRONG_ANSWER | List<String> all = new ArrayList<>(); int count(int n) { return all.size(); }
            java.util.ArrayList     | WRONG_ANSWER | class Own extends ArrayList<String> {} int count(int n) { return n; }
            java.util.ArrayList     | WRONG_ANSWER | int count(int n) { java.util.function.Supplier<?> s = ArrayList::new; return n; }
            java.util.ArrayList     | WRONG_ANSWER | int count(int n) { return new ArrayList<Integer>() {{ add(n); }}.get(0); }
            java.util.Collection    | WRONG_ANSWER | int count(int n) { return Set.of(n).size(); }
            java.util.Collection    | WRONG_ANSWER | int count(Integer[] n) { return Collections.frequency(Arrays.asList(n), 1); }
            java.util.Collection    | PASSED       | int count(String n) { return Arrays.copyOf(n.split(" "), 1).length; }
            java.util.stream.*      | WRONG_ANSWER | long count(int n) { return Arrays.stream(new int[n]).count(); }
            java.util.Arrays#sort   | WRONG_ANSWER | void count(int[] n) { java.util.function.Consumer<int[]> c = Arrays::sort; }
            java.util.ArrayList#sort| WRONG_ANSWER | void count(int n) { List<String> all = new ArrayList<>(); all.sort(null); }
            java.lang.Math#PI       | WRONG_ANSWER | double count(int n) { return n * Math.PI; }
            java.util.ArrayList     | PASSED       | int count(int n) { /* new ArrayList<>() */ return "new ArrayList<>()".length(); }
            java.util.ArrayList     | PASSED       | int count(int n) { class ArrayList { int size; } return new ArrayList().size; }
            java.util.ArrayList     | PASSED       | private void old() { new ArrayList<>(); } int count(int n) { return n; }
            java.util.Arrays#sort   | PASSED       | void sort() {} int[] count(int n) { sort(); return Arrays.copyOf(new int[0], n); }
            java.lang.StringBuilder | PASSED       | String count(int n) { return "a" + n; }
            java.util.ArrayList     | NOT_WRITTEN  | int count(int n) { throw new UnsupportedOperationException("to do"); }
            java.util.ArrayList     | NOT_WRITTEN  | Bag() {} void add() {} int count(int n) { return 0; }
            """)
    void aForbiddenNameIsJudgedByItsType(String rule, Verdict verdict, String members) throws IOException {
        assertThat(judge(new Technique(List.of(rule), List.of(), "", STARTER), members)
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PASSED       | int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); } void other() { for (;;) {} }
            PASSED       | int count(int n) { return count(n, 0); } private int count(int n, int k) { return n == 0 ? k : count(n - 1, k + 1); }
            PASSED       | int count(int n) { return a(n); } int a(int n) { return n == 0 ? 0 : b(n); } int b(int n) { return a(n - 1); }
            PASSED       | interface L { int n(); } record C(L rest) implements L { public int n() { return 1 + rest.n(); } } L l; int count(int n) { return l.n(); }
            PASSED       | java.util.function.IntUnaryOperator f = n -> n == 0 ? 0 : this.f.applyAsInt(n - 1); int count(int n) { return f.applyAsInt(n); }
            PASSED       | int count(int n) { return n == 0 ? given() : new Bag().count(n - 1); } public String toString() { for (;;) {} }
            WRONG_ANSWER | int count(int n) { return n; } int unused(int n) { return unused(n - 1); }
            WRONG_ANSWER | int count(int n) { return n; } public int count(int n, int k) { return count(n - 1, k); }
            WRONG_ANSWER | int count(int n) { return count((long) n); } private int count(long n) { return (int) n; }
            WRONG_ANSWER | int count(int n) { if (false) { count(n); } return n; }
            WRONG_ANSWER | int count(int n) { return n == 0 ? 0 : count(less(n)); } int less(int n) { do { n--; } while (n > 9); return n; }
            WRONG_ANSWER | int count(int n) { return "".equals(n) ? 1 : 0; } public boolean equals(Object o) { return count(1) > 0; }
            NOT_WRITTEN  | int count(int n) { return -1; } int other(int n) { return other(n); }
            """)
    void recursionCountsWhereTheMethodReachesIt(Verdict verdict, String members) throws IOException {
        Technique rule = new Technique(List.of("loop"), List.of("recursion"), "Bag#count", STARTER);

        assertThat(judge(rule, members).verdict()).isEqualTo(verdict);
    }

    @Test
    void aPublicMethodThatNoTestCallsMeetsNoRequirement() throws IOException {
        Technique rule = new Technique(List.of(), List.of("recursion"), "", STARTER);

        assertThat(judge(rule, "int count(int n) { return n; } public int f(int n) { return f(n); }")
                        .verdict())
                .isEqualTo(Verdict.WRONG_ANSWER);
        assertThat(judge(rule, "int count(int n) { return f(n); } public int f(int n) { return f(n); }"))
                .isEqualTo(Outcome.PASSED);
    }

    @Test
    void theFailureNamesTheRuleAndTheLine() throws IOException {
        Outcome outcome = judge(
                new Technique(List.of("java.util.Arrays#sort"), List.of(), "", STARTER),
                "\nvoid count(int[] n) {\nArrays.sort(n);\n}");

        assertThat(outcome.failure().sentence()).startsWith("Your code uses Arrays.sort, but");
        assertThat(outcome.failure().line()).isEqualTo(new SourceLine("Bag.java", 3));
    }

    @ParameterizedTest
    @CsvSource({
        "ArrayList, java.util.ArrayList",
        "java.util.Arraylst, java.util.ArrayList",
        "java.util.Arrays#srot, sort",
        "Bag#cuont, count",
        "recurson, recursion",
        "java.util.streams.*, java.util.stream"
    })
    void aMisspeltNameIsRefusedWithTheNearest(String typed, String meant) {
        Technique rule = new Technique(List.of(typed), List.of(), "", STARTER);

        assertThatThrownBy(() -> rule.run(new OneFile("class Bag { int count(int n) { return n; } }", true)))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("Did you mean \"" + meant + "\"?");
    }

    private static Outcome judge(Technique rule, String members) throws IOException {
        return rule.run(new OneFile(
                "import java.util.*; import java.util.ArrayList; class Bag { " + GIVEN + members + " }", false));
    }
}

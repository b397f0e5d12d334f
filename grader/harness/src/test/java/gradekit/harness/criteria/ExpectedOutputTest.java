package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Comparison;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectedOutputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EXACT   | PASSED       | System.out.print("Twice 2 is 4\\r\\nTwice 600 is 1200");
            EXACT   | WRONG_ANSWER | System.out.println("Twice 2 is 4 \\nTwice 600 is 1200");
            EXACT   | WRONG_ANSWER | System.out.println("Twice 2 is 4\\n\\nTwice 600 is 1200");
            WORDS   | PASSED       | while (in.hasNextInt()) { int n = in.nextInt(); System.out.print(" Twice\\t" + n + " is " + 2 * n); }
            WORDS   | PASSED       | System.err.println("debug"); System.out.println("Twice 2 is 4 Twice 600 is 1200"); System.exit(0);
            WORDS   | WRONG_ANSWER | System.out.println("twice 2 is 4 Twice 600 is 1200");
            WORDS   | WRONG_ANSWER | System.out.println("Twice 2 is 4");
            WORDS   | WRONG_ANSWER | System.out.println("Twice 2 is 4 Twice 600 is 1200 Bye");
            WORDS   | THREW        | System.out.println("Twice 2 is 4 Twice 600 is 1200"); while (true) { in.next(); }
            NUMBERS | PASSED       | System.out.println("2: 4.0, and 600: 1,200.");
            NUMBERS | WRONG_ANSWER | System.out.println("2: -4, and 600: 1200");
            NUMBERS | NOT_WRITTEN  | throw new UnsupportedOperationException();
            """)
    void theWholeOutputIsCompared(Comparison compare, Verdict verdict, String body) {
        assertThat(run(compare, body).verdict()).isEqualTo(verdict);
    }

    @Test
    void theFailureShowsTheDialogueUpToTheFirstDifference() {
        Failure failure = run(
                        Comparison.WORDS,
                        "while (in.hasNext()) { System.out.println(\"Twice \" + in.next() + \" is 4\"); }")
                .failure();

        assertThat(failure.sentence())
                .isEqualTo("After the input 600, main printed \"4\", but it should print \"1200\".");
        assertThat(failure.evidence().get(0)).isInstanceOf(Evidence.Transcript.class);
        assertThat(failure.evidence().get(1))
                .isEqualTo(new Evidence.Text(
                        "The first difference, in line 2 of your output",
                        "Yours:    Twice 600 is 4\nExpected: Twice 600 is 1200"));
    }

    @Test
    void aLongDialogueIsShownFromNearItsEnd() {
        Source echo = new Source(
                "Box.java",
                "class Box { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }");
        ExpectedOutput check =
                new ExpectedOutput("a.in", Collections.nCopies(500, "a"), "a ".repeat(499) + "b", Comparison.WORDS);

        assertThat(((Evidence.Transcript) Worker.run(check, echo)
                                .outcome()
                                .failure()
                                .evidence()
                                .get(0))
                        .turns())
                .hasSize(41);
    }

    private static Outcome run(Comparison compare, String body) {
        String program = "class Box { public static void main(String[] a) { var in = new java.util.Scanner(System.in); "
                + body + " } }";
        return Worker.run(
                        new ExpectedOutput("a.in", List.of("2", "600"), "Twice 2 is 4\nTwice 600 is 1200\n", compare),
                        new Source("Box.java", program))
                .outcome();
    }
}

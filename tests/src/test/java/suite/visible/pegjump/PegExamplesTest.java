package suite.visible.pegjump;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import org.junit.jupiter.api.Test;

@Criterion("pegjump.examples")
class PegExamplesTest {

    // One check for both, so that a constant earns nothing.
    @Test
    void bothExamples() {
        expectJumps(3, 0, 2, 4, 7);
        expectJumps(4, 0, 2, 3, 4, 5, 8);
    }

    private static void expectJumps(int right, int... pegLoc) {
        int given;
        try {
            given = (int) Pegs.ask(Program.fresh(), pegLoc).value();
        } catch (CheckFailure failure) {
            throw failure.verdict().undecided() || failure.verdict() == Verdict.NOT_WRITTEN
                    ? failure
                    : failure.expecting(Pegs.expected(right, 0));
        }
        if (given != right) {
            throw CheckFailure.wrong(Pegs.call(pegLoc), "returned " + given, Pegs.expected(right, given));
        }
    }
}

package suite.visible.pegjump;

import gradekit.harness.Criterion;
import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** For the self-check: one idea at a time, in the order of writing. */
@Criterion("pegjump.practice")
class PegPracticeTest {

    @Test
    void pegsThatCannotJumpGive0() {
        expect(Program.current(), 0, "", 0, 7);
        expect(Program.fresh(), 0, "");
    }

    @Test
    void aPegJumpsDown() {
        expect(Program.current(), 1, "0 can jump over 1 into 3.", 0, 1);
        expect(Program.fresh(), 1, "0 can jump over 2 into 5.", 0, 2);
    }

    @Test
    void aPegJumpsUp() {
        expect(Program.current(), 1, "6 can jump over 3 into 1.", 3, 6);
    }

    @Test
    void aPegJumpsSideways() {
        expect(Program.current(), 1, "3 can jump over 4 into 5.", 3, 4);
        expect(Program.fresh(), 1, "5 can jump over 4 into 3.", 4, 5);
    }

    @Test
    void noJumpBendsOrLandsOnAPeg() {
        expect(Program.current(), 0, "No straight line leads over 1 or 2 from the other.", 1, 2);
        expect(Program.fresh(), 0, "Every hole on the line 3, 4, 5 is taken.", 3, 4, 5);
    }

    @Test
    void theBestFirstJumpCounts() {
        expect(Program.current(), 2, "After 7 over 4 into 2, the peg in 5 can jump over 2.", 4, 5, 7, 9);
        expect(Program.fresh(), 2, "After 0 over 2 into 5, the peg in 5 can jump over 4.", 0, 2, 4);
    }

    @Test
    void orderAndRepeatsDoNotMatter() {
        expect(Program.current(), 3, "These are the pegs of the handout's first example.", 7, 4, 4, 2, 0);
    }

    @Test
    void aSecondCallStartsAfresh() {
        Instance solver = Program.current().receiverFor(Pegs.MAX_JUMP);
        solver.call(Pegs.MAX_JUMP, (Object) new int[] {0, 1});
        Object second = solver.call(Pegs.MAX_JUMP, (Object) new int[] {0, 7});
        if (!second.equals(0)) {
            throw CheckFailure.wrong(
                    "After " + Pegs.call(0, 1) + " on the same object, " + Pegs.call(0, 7),
                    "returned " + second,
                    "no jump is possible");
        }
    }

    private static void expect(Program program, int right, String hint, int... pegLoc) {
        int given = (int) Pegs.ask(program, pegLoc).value();
        if (given != right) {
            IntFunction<Evidence.Cell> cell = hole -> IntStream.of(pegLoc).anyMatch(peg -> peg == hole)
                    ? new Evidence.Cell("" + hole, Evidence.Mark.PIECE)
                    : Evidence.Cell.EMPTY;
            throw CheckFailure.wrong(Pegs.call(pegLoc), "returned " + given, Pegs.expected(right, given))
                    .showing(new Evidence.Grids(List.of(Pegs.grid("The pegs", cell))))
                    .hinting(hint);
        }
    }
}

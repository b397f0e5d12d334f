import static org.junit.jupiter.api.Assertions.assertEquals;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import org.junit.jupiter.api.Test;
import suite.visible.pegjump.Pegs;

@Criterion("pegjump.examples")
class PegJumpExamplesTest {

    // One check for both, so that a constant earns nothing.
    @Test
    void bothExamples() {
        assertEquals(3, new PegJump().maxJump(new int[] {0, 2, 4, 7}));
        // A fresh program, since what a field keeps from the first call is charged under reuse.
        assertEquals(4, Pegs.ask(Program.fresh(), 0, 2, 3, 4, 5, 8).value());
    }
}

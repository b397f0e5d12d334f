// The student's own JUnit tests.
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PegJumpTest {
    @Test
    void twoPegsOnAnEdge() {
        assertEquals(1, new PegJump().maxJump(new int[] {0, 1}));
    }
}

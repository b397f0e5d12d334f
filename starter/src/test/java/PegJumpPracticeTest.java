import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** The handout's examples. Many wrong programs pass them, so add boards of your own. */
class PegJumpPracticeTest {

    @Test
    void fourPegsAllowThreeJumps() {
        assertEquals(3, new PegJump().maxJump(new int[] {0, 2, 4, 7}));
    }

    @Test
    void sixPegsAllowFourJumps() {
        assertEquals(4, new PegJump().maxJump(new int[] {0, 2, 3, 4, 5, 8}));
    }

    @Test
    void orderAndRepeatsDoNotMatter() {
        assertEquals(3, new PegJump().maxJump(new int[] {7, 4, 4, 2, 0}));
    }
}

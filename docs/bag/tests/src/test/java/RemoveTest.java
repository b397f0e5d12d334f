import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RemoveTest {
    private final Bag bag = new Bag();

    @Test
    void takesOutOneCopy() {
        bag.add("red");
        bag.add("blue");
        bag.add("red");
        assertTrue(bag.remove(new String("red")));
        assertEquals(2, bag.size());
        assertTrue(bag.remove("red"));
        assertFalse(bag.remove("red"));
        assertTrue(bag.remove("blue"));
    }

    @Test
    void keepsTheOtherWords() {
        bag.add("red");
        bag.add("blue");
        assertTrue(bag.remove("red"));
        assertTrue(bag.remove("blue"));
    }

    @Test
    void leavesTheBagAloneIfTheWordIsNotInIt() {
        bag.add("red");
        assertFalse(bag.remove("blue"));
        assertEquals(1, bag.size());
    }
}

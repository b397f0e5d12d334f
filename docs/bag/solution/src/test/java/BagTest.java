import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BagTest {
    private final Bag bag = new Bag();

    @Test
    void holdsManyCopies() {
        for (int i = 0; i < 100; i++) {
            bag.add("red");
        }
        assertEquals(100, bag.size());
        assertEquals(100, bag.count("red"));
    }

    @Test
    void removesOnlyTheWordThatIsAskedFor() {
        bag.add("red");
        bag.add("blue");
        assertFalse(bag.remove("green"));
        assertTrue(bag.remove("red"));
        assertEquals(0, bag.count("red"));
        assertEquals(1, bag.count("blue"));
    }
}

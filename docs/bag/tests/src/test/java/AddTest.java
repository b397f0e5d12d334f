import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class AddTest {
    private final Bag bag = new Bag();

    @Test
    void countsEachCopy() {
        bag.add("red");
        bag.add("blue");
        bag.add("red");
        assertEquals(3, bag.size());
    }

    @Test
    void neverRunsOutOfRoom() {
        for (int i = 0; i < 2000; i++) {
            bag.add("word" + i);
        }
        assertEquals(2000, bag.size());
    }
}

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class BagTest {
    static Bag bagOf(String... words) {
        Bag bag = new Bag();
        for (String word : words) {
            bag.add(word);
        }
        return bag;
    }

    @Test
    void holdsAHundredWords() {
        Bag bag = new Bag();
        for (int i = 0; i < 100; i++) {
            bag.add("w" + i);
        }
        assertEquals(100, bag.size());
        for (int i = 0; i < 100; i++) {
            assertEquals(1, bag.count("w" + i));
        }
    }

    @Test
    void removeSaysWhetherItFoundOne() {
        Bag bag = bagOf("a", "b", "c");
        assertEquals(false, bag.remove("z"));
        assertEquals(true, bag.remove("b"));
        assertEquals(false, bag.remove("b"));
        assertEquals(false, new Bag().remove("b"));
    }

    @Test
    void removeLeavesTheOthers() {
        Bag bag = bagOf("a", "b", "c", "d");
        bag.remove("b");
        assertEquals(3, bag.size());
        assertEquals(1, bag.count("a"));
        assertEquals(0, bag.count("b"));
        assertEquals(1, bag.count("c"));
        assertEquals(1, bag.count("d"));
    }

    @Test
    void theFirstWordIsThere() {
        Bag bag = bagOf("a", "b", "c");
        assertEquals(1, bag.count("a"));
        assertEquals(true, bag.remove("a"));
        assertEquals(0, bag.count("a"));
        assertEquals(2, bag.size());
    }

    @Test
    void aWordTwice() {
        Bag bag = bagOf("a", "b", "c", new String("b"));
        assertEquals(4, bag.size());
        assertEquals(2, bag.count("b"));
        assertEquals(true, bag.remove("b"));
        assertEquals(1, bag.count("b"));
        assertEquals(3, bag.size());
    }
}

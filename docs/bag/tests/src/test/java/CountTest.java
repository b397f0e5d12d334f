import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CountTest {
    private final Bag bag = new Bag();

    @Test
    void countsEqualWords() {
        bag.add("red");
        bag.add("blue");
        bag.add(new String("red"));
        assertEquals(2, bag.count("red"));
        assertEquals(0, bag.count("green"));
    }

    @Test
    void countsEveryWordOfALargeBag() {
        for (int i = 0; i < 100; i++) {
            bag.add("red");
        }
        assertEquals(100, bag.count("red"));
    }
}

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class CountTest {
    @Test
    void startsAtZero() {
        assertEquals(0, new Counter(5).count());
    }

    @Test
    void countsEachPerson() {
        Counter counter = new Counter(5);
        assertTrue(counter.enter());
        assertTrue(counter.enter());
        assertEquals(2, counter.count());
    }
}

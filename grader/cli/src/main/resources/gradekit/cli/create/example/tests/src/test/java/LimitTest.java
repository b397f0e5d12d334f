import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7})
    void refusesTheFirstPersonTooMany(int seats) {
        Counter counter = new Counter(seats);
        for (int person = 0; person < seats; person++) {
            assertTrue(counter.enter());
        }
        assertFalse(counter.enter());
        assertEquals(seats, counter.count());
    }
}

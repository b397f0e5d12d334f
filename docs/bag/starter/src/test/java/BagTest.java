import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BagTest {
    @Test
    void aNewBagIsEmpty() {
        assertEquals(0, new Bag().size());
    }

    // TODO: Add tests that a Bag with a mistake would fail.
}

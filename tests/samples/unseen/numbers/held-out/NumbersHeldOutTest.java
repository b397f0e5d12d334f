import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class NumbersHeldOutTest {
    @Test
    void smallPrimes() {
        assertTrue(Numbers.isPrime(3));
        assertTrue(Numbers.isPrime(5));
    }

    @Test
    void largerPrime() {
        assertTrue(Numbers.isPrime(211));
    }

    @Test
    void composites() {
        assertFalse(Numbers.isPrime(14));
        assertFalse(Numbers.isPrime(33));
        assertFalse(Numbers.isPrime(221));
    }

    @Test
    void squares() {
        assertFalse(Numbers.isPrime(49));
    }

    @Test
    void belowTwo() {
        assertFalse(Numbers.isPrime(1));
        assertFalse(Numbers.isPrime(-5));
    }

    @Test
    void threeDigits() {
        assertEquals(485, Numbers.reverse(584));
    }

    @Test
    void oneDigit() {
        assertEquals(1, Numbers.reverse(1));
        assertEquals(9, Numbers.reverse(9));
    }

    @Test
    void withZeros() {
        assertEquals(30201, Numbers.reverse(1020300));
    }

    @Test
    void doubling() {
        assertEquals(15, Numbers.yearsToReach(500, 5, 1000));
    }

    @Test
    void exactlyReached() {
        assertEquals(3, Numbers.yearsToReach(64, 25, 125));
    }

    @Test
    void alreadyThere() {
        assertEquals(0, Numbers.yearsToReach(80, 2, 50));
    }
}

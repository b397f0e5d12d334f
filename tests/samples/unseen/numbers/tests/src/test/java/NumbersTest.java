import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void smallPrimes() {
        assertTrue(Numbers.isPrime(2));
        assertTrue(Numbers.isPrime(7));
    }

    @Test
    void largerPrime() {
        assertTrue(Numbers.isPrime(97));
    }

    @Test
    void composites() {
        assertFalse(Numbers.isPrime(10));
        assertFalse(Numbers.isPrime(21));
        assertFalse(Numbers.isPrime(143));
    }

    @Test
    void squares() {
        assertFalse(Numbers.isPrime(25));
    }

    @Test
    void belowTwo() {
        assertFalse(Numbers.isPrime(1));
        assertFalse(Numbers.isPrime(0));
    }

    @Test
    void threeDigits() {
        assertEquals(321, Numbers.reverse(123));
    }

    @Test
    void oneDigit() {
        assertEquals(7, Numbers.reverse(7));
        assertEquals(0, Numbers.reverse(0));
    }

    @Test
    void withZeros() {
        assertEquals(504, Numbers.reverse(4050));
    }

    @Test
    void doubling() {
        assertEquals(8, Numbers.yearsToReach(100, 10, 200));
    }

    @Test
    void exactlyReached() {
        assertEquals(2, Numbers.yearsToReach(100, 50, 225));
    }

    @Test
    void alreadyThere() {
        assertEquals(0, Numbers.yearsToReach(300, 4, 250));
    }
}

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class RecursionTest {
    @Test
    void powerOfZero() {
        assertEquals(1, Recursion.power(5, 0));
    }

    @Test
    void smallPower() {
        assertEquals(81, Recursion.power(3, 4));
    }

    @Test
    void negativeBase() {
        assertEquals(-32, Recursion.power(-2, 5));
    }

    @Test
    void oddPalindrome() {
        assertTrue(Recursion.isPalindrome("level"));
    }

    @Test
    void evenPalindrome() {
        assertTrue(Recursion.isPalindrome("noon"));
    }

    @Test
    void differentEnds() {
        assertFalse(Recursion.isPalindrome("java"));
    }

    @Test
    void differentInside() {
        assertFalse(Recursion.isPalindrome("test"));
    }

    @Test
    void oneBit() {
        assertEquals("0", Recursion.toBinary(0));
    }

    @Test
    void severalBits() {
        assertEquals("1101", Recursion.toBinary(13));
    }

    @Test
    void powerOfTwo() {
        assertEquals("1000", Recursion.toBinary(8));
    }

    @Test
    void shortStairs() {
        assertEquals(1, Recursion.climb(1));
        assertEquals(2, Recursion.climb(2));
    }

    @Test
    void longStairs() {
        assertEquals(13, Recursion.climb(6));
    }
}

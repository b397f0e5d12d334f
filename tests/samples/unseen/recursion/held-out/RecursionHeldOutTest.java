import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class RecursionHeldOutTest {
    @Test
    void powerOfZero() {
        assertEquals(1, Recursion.power(12, 0));
    }

    @Test
    void smallPower() {
        assertEquals(125, Recursion.power(5, 3));
    }

    @Test
    void negativeBase() {
        assertEquals(9, Recursion.power(-3, 2));
    }

    @Test
    void oddPalindrome() {
        assertTrue(Recursion.isPalindrome("racecar"));
    }

    @Test
    void evenPalindrome() {
        assertTrue(Recursion.isPalindrome("redder"));
    }

    @Test
    void differentEnds() {
        assertFalse(Recursion.isPalindrome("banana"));
    }

    @Test
    void differentInside() {
        assertFalse(Recursion.isPalindrome("reader"));
    }

    @Test
    void oneBit() {
        assertEquals("0", Recursion.toBinary(0));
        assertEquals("1", Recursion.toBinary(1));
    }

    @Test
    void severalBits() {
        assertEquals("10110", Recursion.toBinary(22));
    }

    @Test
    void powerOfTwo() {
        assertEquals("100000", Recursion.toBinary(32));
    }

    @Test
    void shortStairs() {
        assertEquals(2, Recursion.climb(2));
        assertEquals(3, Recursion.climb(3));
    }

    @Test
    void longStairs() {
        assertEquals(89, Recursion.climb(10));
    }
}

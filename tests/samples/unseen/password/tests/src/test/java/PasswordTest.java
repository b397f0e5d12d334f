import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PasswordTest {
    @Test
    void noDigits() {
        assertEquals(0, Password.countDigits("hello!"));
        assertEquals(0, Password.countDigits(""));
    }

    @Test
    void digitsInside() {
        assertEquals(3, Password.countDigits("ab334cd"));
    }

    @Test
    void digitsAtTheEnds() {
        assertEquals(2, Password.countDigits("1abc2"));
    }

    @Test
    void everyDigit() {
        assertEquals(10, Password.countDigits("0123456789"));
    }

    @Test
    void mixedCase() {
        assertTrue(Password.hasMixedCase("Hello"));
        assertTrue(Password.hasMixedCase("heLLo"));
    }

    @Test
    void oneCaseOnly() {
        assertFalse(Password.hasMixedCase("hello"));
        assertFalse(Password.hasMixedCase("HELLO"));
    }

    @Test
    void digitsHaveNoCase() {
        assertFalse(Password.hasMixedCase("ABC123"));
        assertFalse(Password.hasMixedCase("abc123"));
    }

    @Test
    void tooShort() {
        assertEquals("invalid", Password.rate("ann", "Abcde12"));
    }

    @Test
    void sameAsUser() {
        assertEquals("invalid", Password.rate("jonathan99", "Jonathan99"));
    }

    @Test
    void strong() {
        assertEquals("strong", Password.rate("ann", "Blue456sky"));
    }

    @Test
    void justStrongEnough() {
        assertEquals("strong", Password.rate("ann", "Abcdef12"));
    }

    @Test
    void weak() {
        assertEquals("weak", Password.rate("ann", "Sunshine1"));
        assertEquals("weak", Password.rate("ann", "sunshine123"));
    }
}

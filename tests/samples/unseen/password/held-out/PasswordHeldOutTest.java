import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PasswordHeldOutTest {
    @Test
    void noDigits() {
        assertEquals(0, Password.countDigits("a b-c"));
    }

    @Test
    void digitsInside() {
        assertEquals(4, Password.countDigits("x55y27z"));
    }

    @Test
    void digitsAtTheEnds() {
        assertEquals(3, Password.countDigits("7up42"));
    }

    @Test
    void everyDigit() {
        assertEquals(5, Password.countDigits("90210"));
    }

    @Test
    void mixedCase() {
        assertTrue(Password.hasMixedCase("Java"));
        assertTrue(Password.hasMixedCase("myCaR"));
    }

    @Test
    void oneCaseOnly() {
        assertFalse(Password.hasMixedCase("tree"));
        assertFalse(Password.hasMixedCase("USB"));
    }

    @Test
    void digitsHaveNoCase() {
        assertFalse(Password.hasMixedCase("R2D2"));
        assertFalse(Password.hasMixedCase("4ever"));
    }

    @Test
    void tooShort() {
        assertEquals("invalid", Password.rate("raj", "Xy345"));
    }

    @Test
    void sameAsUser() {
        assertEquals("invalid", Password.rate("margaret", "MARGARET"));
    }

    @Test
    void strong() {
        assertEquals("strong", Password.rate("raj", "red7Fox31den"));
    }

    @Test
    void justStrongEnough() {
        assertEquals("strong", Password.rate("raj", "m3Lon5xy"));
    }

    @Test
    void weak() {
        assertEquals("weak", Password.rate("raj", "LongPassword"));
        assertEquals("weak", Password.rate("raj", "12345678"));
    }
}

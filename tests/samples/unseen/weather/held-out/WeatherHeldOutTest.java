import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WeatherHeldOutTest {
    @Test
    void wholeAverage() {
        assertEquals(3.0, Weather.average(new int[] {-2, 8, 1, 5}), 0.001);
    }

    @Test
    void fractionalAverage() {
        assertEquals(7.6, Weather.average(new int[] {9, 6, 7, 12, 4}), 0.001);
    }

    @Test
    void fewReadings() {
        assertEquals(0.0, Weather.average(new int[] {}), 0.001);
        assertEquals(17.0, Weather.average(new int[] {17}), 0.001);
    }

    @Test
    void warmestInside() {
        assertEquals(2, Weather.warmestDay(new int[] {5, 3, 11, 2, 8}));
    }

    @Test
    void warmestAtAnEnd() {
        assertEquals(0, Weather.warmestDay(new int[] {21, 18}));
        assertEquals(3, Weather.warmestDay(new int[] {7, 9, 8, 15}));
    }

    @Test
    void warmestTie() {
        assertEquals(0, Weather.warmestDay(new int[] {16, 10, 16}));
    }

    @Test
    void warmestInWinter() {
        assertEquals(1, Weather.warmestDay(new int[] {-9, -3, -6}));
    }

    @Test
    void noFrost() {
        assertEquals(0, Weather.longestFrost(new int[] {0, 0, 6, 1}));
    }

    @Test
    void twoFrosts() {
        assertEquals(2, Weather.longestFrost(new int[] {2, -3, -1, 5, -2, 4}));
    }

    @Test
    void frostAtTheEnd() {
        assertEquals(3, Weather.longestFrost(new int[] {3, -1, 2, -4, -4, -8}));
    }

    @Test
    void upsAndDowns() {
        assertArrayEquals(new int[] {-4, 7}, Weather.changes(new int[] {2, -2, 5}));
    }

    @Test
    void oneDayHasNoChanges() {
        assertArrayEquals(new int[] {}, Weather.changes(new int[] {-3}));
    }
}

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WeatherTest {
    @Test
    void wholeAverage() {
        assertEquals(12.0, Weather.average(new int[] {10, 11, 15}), 0.001);
    }

    @Test
    void fractionalAverage() {
        assertEquals(4.25, Weather.average(new int[] {3, 4, 8, 2}), 0.001);
    }

    @Test
    void fewReadings() {
        assertEquals(0.0, Weather.average(new int[] {}), 0.001);
        assertEquals(5.0, Weather.average(new int[] {5}), 0.001);
    }

    @Test
    void warmestInside() {
        assertEquals(1, Weather.warmestDay(new int[] {12, 20, 9, 14}));
    }

    @Test
    void warmestAtAnEnd() {
        assertEquals(0, Weather.warmestDay(new int[] {9, 4, 6}));
        assertEquals(2, Weather.warmestDay(new int[] {1, 4, 6}));
    }

    @Test
    void warmestTie() {
        assertEquals(1, Weather.warmestDay(new int[] {3, 8, 8, 5}));
    }

    @Test
    void warmestInWinter() {
        assertEquals(2, Weather.warmestDay(new int[] {-7, -5, -1, -4}));
    }

    @Test
    void noFrost() {
        assertEquals(0, Weather.longestFrost(new int[] {4, 0, 2}));
    }

    @Test
    void twoFrosts() {
        assertEquals(3, Weather.longestFrost(new int[] {-1, -4, -2, 3, -5, 1}));
    }

    @Test
    void frostAtTheEnd() {
        assertEquals(2, Weather.longestFrost(new int[] {-2, 1, -3, -6}));
    }

    @Test
    void upsAndDowns() {
        assertArrayEquals(new int[] {3, -5, 0}, Weather.changes(new int[] {10, 13, 8, 8}));
    }

    @Test
    void oneDayHasNoChanges() {
        assertArrayEquals(new int[] {}, Weather.changes(new int[] {6}));
    }
}

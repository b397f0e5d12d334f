import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CinemaTest {
    @Test
    void squareRoom() {
        int[][] seats = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
        assertEquals(6, Cinema.freeSeats(seats));
    }

    @Test
    void wideRoom() {
        int[][] seats = {{0, 1, 1, 0}, {1, 1, 0, 0}};
        assertEquals(4, Cinema.freeSeats(seats));
    }

    @Test
    void fullRoom() {
        int[][] seats = {{1, 1}, {1, 1}};
        assertEquals(0, Cinema.freeSeats(seats));
    }

    @Test
    void bookFreeSeat() {
        int[][] seats = {{0, 0, 0}, {0, 0, 0}};
        assertTrue(Cinema.book(seats, 1, 2));
        assertArrayEquals(new int[] {0, 0, 1}, seats[1]);
    }

    @Test
    void bookTakenSeat() {
        int[][] seats = {{0, 1}, {0, 0}};
        assertFalse(Cinema.book(seats, 0, 1));
        assertArrayEquals(new int[] {0, 1}, seats[0]);
    }

    @Test
    void bookOutsideTheRoom() {
        int[][] seats = {{0, 0, 0}, {0, 0, 0}};
        assertFalse(Cinema.book(seats, 2, 0));
        assertFalse(Cinema.book(seats, 0, 3));
        assertFalse(Cinema.book(seats, -1, 0));
    }

    @Test
    void groupInFirstRow() {
        int[][] seats = {{0, 0, 0, 1}, {0, 0, 0, 0}};
        assertEquals(0, Cinema.rowForGroup(seats, 2));
    }

    @Test
    void groupNeedsAdjacentSeats() {
        int[][] seats = {{0, 1, 0, 1}, {1, 0, 0, 1}};
        assertEquals(1, Cinema.rowForGroup(seats, 2));
    }

    @Test
    void groupAtEndOfRow() {
        int[][] seats = {{1, 1, 1}, {1, 0, 0}};
        assertEquals(1, Cinema.rowForGroup(seats, 2));
    }

    @Test
    void groupCannotSpanRows() {
        int[][] seats = {{1, 1, 0}, {0, 1, 1}};
        assertEquals(-1, Cinema.rowForGroup(seats, 2));
    }
}

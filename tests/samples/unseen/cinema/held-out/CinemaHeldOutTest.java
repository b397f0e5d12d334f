import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CinemaHeldOutTest {
    @Test
    void squareRoom() {
        int[][] seats = {{0, 1}, {0, 0}};
        assertEquals(3, Cinema.freeSeats(seats));
    }

    @Test
    void wideRoom() {
        int[][] seats = {{1, 0, 1, 0, 0}, {0, 1, 1, 1, 0}};
        assertEquals(5, Cinema.freeSeats(seats));
    }

    @Test
    void fullRoom() {
        int[][] seats = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
        assertEquals(0, Cinema.freeSeats(seats));
    }

    @Test
    void bookFreeSeat() {
        int[][] seats = {{1, 0, 0, 0}, {0, 0, 0, 0}};
        assertTrue(Cinema.book(seats, 0, 3));
        assertArrayEquals(new int[] {1, 0, 0, 1}, seats[0]);
    }

    @Test
    void bookTakenSeat() {
        int[][] seats = {{0, 0, 0}, {1, 0, 0}};
        assertFalse(Cinema.book(seats, 1, 0));
        assertArrayEquals(new int[] {1, 0, 0}, seats[1]);
    }

    @Test
    void bookOutsideTheRoom() {
        int[][] seats = {{0, 0}, {0, 0}, {0, 0}};
        assertFalse(Cinema.book(seats, 3, 0));
        assertFalse(Cinema.book(seats, 0, 2));
        assertFalse(Cinema.book(seats, 1, -1));
    }

    @Test
    void groupInFirstRow() {
        int[][] seats = {{1, 0, 0, 0, 0}, {0, 0, 0, 1, 1}};
        assertEquals(0, Cinema.rowForGroup(seats, 3));
    }

    @Test
    void groupNeedsAdjacentSeats() {
        int[][] seats = {{0, 0, 1, 0, 0}, {1, 1, 0, 1, 1}, {1, 0, 0, 0, 1}};
        assertEquals(2, Cinema.rowForGroup(seats, 3));
    }

    @Test
    void groupAtEndOfRow() {
        int[][] seats = {{1, 1, 1, 1}, {1, 1, 0, 1}, {1, 0, 0, 0}};
        assertEquals(2, Cinema.rowForGroup(seats, 3));
    }

    @Test
    void groupCannotSpanRows() {
        int[][] seats = {{1, 1, 0, 0}, {0, 1, 1, 1}};
        assertEquals(-1, Cinema.rowForGroup(seats, 3));
    }
}

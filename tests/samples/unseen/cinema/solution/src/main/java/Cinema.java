/** A seating plan is a rectangular grid in which 0 is a free seat and 1 is a taken seat. */
public class Cinema {
    /** Counts the free seats. */
    public static int freeSeats(int[][] seats) {
        int free = 0;
        for (int r = 0; r < seats.length; r++) {
            for (int c = 0; c < seats[r].length; c++) {
                if (seats[r][c] == 0) {
                    free++;
                }
            }
        }
        return free;
    }

    /** Takes the seat if it exists and is free, and says whether it did. */
    public static boolean book(int[][] seats, int row, int col) {
        if (row < 0 || row >= seats.length || col < 0 || col >= seats[0].length) {
            return false;
        }
        if (seats[row][col] == 1) {
            return false;
        }
        seats[row][col] = 1;
        return true;
    }

    /** Returns the first row in which a group can sit side by side, or -1. */
    public static int rowForGroup(int[][] seats, int people) {
        for (int row = 0; row < seats.length; row++) {
            int together = 0;
            for (int col = 0; col < seats[row].length; col++) {
                if (seats[row][col] == 0) {
                    together++;
                } else {
                    together = 0;
                }
                if (together == people) {
                    return row;
                }
            }
        }
        return -1;
    }
}

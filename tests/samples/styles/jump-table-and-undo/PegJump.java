/** Finds the longest game of peg jumping on a triangle of ten holes. */
public class PegJump {

    // Each entry is {from, over, to}.
    private static final int[][] JUMPS = {
        {0, 1, 3}, {0, 2, 5}, {1, 3, 6}, {1, 4, 8}, {2, 4, 7}, {2, 5, 9},
        {3, 1, 0}, {3, 4, 5}, {5, 2, 0}, {5, 4, 3}, {6, 3, 1}, {6, 7, 8},
        {7, 4, 2}, {7, 8, 9}, {8, 4, 1}, {8, 7, 6}, {9, 5, 2}, {9, 8, 7}
    };

    /** Returns the most jumps that can be made, one after another. */
    public int maxJump(int[] pegLoc) {
        boolean[] pegs = new boolean[10];
        for (int hole : pegLoc) {
            pegs[hole] = true;
        }
        return search(pegs);
    }

    /** Tries every jump, and takes it back afterwards. */
    private int search(boolean[] pegs) {
        int best = 0;
        for (int[] jump : JUMPS) {
            int from = jump[0];
            int over = jump[1];
            int to = jump[2];
            if (pegs[from] && pegs[over] && !pegs[to]) {
                pegs[from] = false;
                pegs[over] = false;
                pegs[to] = true;
                best = Math.max(best, 1 + search(pegs));
                // undo
                pegs[from] = true;
                pegs[over] = true;
                pegs[to] = false;
            }
        }
        return best;
    }
}

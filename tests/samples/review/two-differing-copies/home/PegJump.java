// One of two copies of the class: this one is right.
public class PegJump {
    private static final int[][] JUMPS = {
        {0, 1, 3}, {3, 1, 0}, {1, 3, 6}, {6, 3, 1}, {2, 4, 7}, {7, 4, 2},
        {0, 2, 5}, {5, 2, 0}, {2, 5, 9}, {9, 5, 2}, {1, 4, 8}, {8, 4, 1},
        {3, 4, 5}, {5, 4, 3}, {6, 7, 8}, {8, 7, 6}, {7, 8, 9}, {9, 8, 7},
    };

    public int maxJump(int[] pegLoc) {
        boolean[] pegs = new boolean[10];
        for (int hole : pegLoc) {
            pegs[hole] = true;
        }
        return search(pegs);
    }

    private int search(boolean[] pegs) {
        int best = 0;
        for (int[] jump : JUMPS) {
            if (pegs[jump[0]] && pegs[jump[1]] && !pegs[jump[2]]) {
                boolean[] next = pegs.clone();
                next[jump[0]] = false;
                next[jump[1]] = false;
                next[jump[2]] = true;
                best = Math.max(best, 1 + search(next));
            }
        }
        return best;
    }
}

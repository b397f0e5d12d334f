// The public class PegJump is in a file of another name.
public class PegJump {
    private static final int[][] MOVES = {
        {0, 1, 3}, {3, 1, 0}, {1, 3, 6}, {6, 3, 1}, {0, 2, 5}, {5, 2, 0},
        {2, 5, 9}, {9, 5, 2}, {1, 4, 8}, {8, 4, 1}, {2, 4, 7}, {7, 4, 2},
        {3, 4, 5}, {5, 4, 3}, {6, 7, 8}, {8, 7, 6}, {7, 8, 9}, {9, 8, 7}
    };

    public int maxJump(int[] pegLoc) {
        boolean[] pegs = new boolean[10];
        for (int i = 0; i < pegLoc.length; i++) {
            pegs[pegLoc[i]] = true;
        }
        return search(pegs);
    }

    private int search(boolean[] pegs) {
        int best = 0;
        for (int[] m : MOVES) {
            if (pegs[m[0]] && pegs[m[1]] && !pegs[m[2]]) {
                pegs[m[0]] = false;
                pegs[m[1]] = false;
                pegs[m[2]] = true;
                best = Math.max(best, 1 + search(pegs));
                pegs[m[0]] = true;
                pegs[m[1]] = true;
                pegs[m[2]] = false;
            }
        }
        return best;
    }
}

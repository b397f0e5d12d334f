// Keeps the board in the bits of an int, and remembers answers in a static table.
public class PegJump {
    private static final int[][] LINES = {
        {0, 1, 3}, {1, 3, 6}, {0, 2, 5}, {2, 5, 9}, {1, 4, 8}, {2, 4, 7}, {3, 4, 5}, {6, 7, 8}, {7, 8, 9}
    };
    private static final Integer[] MEMO = new Integer[1 << 10];

    public int maxJump(int[] pegLoc) {
        int mask = 0;
        for (int hole : pegLoc) mask |= 1 << hole;
        return solve(mask);
    }

    private static int solve(int mask) {
        if (MEMO[mask] != null) return MEMO[mask];
        int best = 0;
        for (int[] line : LINES) {
            int ends = 1 << line[0] | 1 << line[2];
            int middle = 1 << line[1];
            if ((mask & middle) != 0 && Integer.bitCount(mask & ends) == 1) {
                best = Math.max(best, 1 + solve(mask ^ ends ^ middle));
            }
        }
        return MEMO[mask] = best;
    }
}

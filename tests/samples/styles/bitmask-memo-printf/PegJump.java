import java.util.Arrays;

// Bit k of an int says whether hole k has a peg, so there are only 1024 boards.
public class PegJump {
    static final int HOLES = 10;
    static final int[] END_A  = {0, 1, 2, 0, 2, 1, 3, 6, 7};
    static final int[] MIDDLE = {1, 3, 4, 2, 5, 4, 4, 7, 8};
    static final int[] END_B  = {3, 6, 7, 5, 9, 8, 5, 8, 9};

    private final int[] memo = new int[1 << HOLES];

    public PegJump() {
        Arrays.fill(memo, -1); // -1 = not worked out yet
    }

    public int maxJump(int[] pegLoc) {
        int mask = 0;
        for (int p : pegLoc) mask |= 1 << p;
        return best(mask);
    }

    private static boolean has(int mask, int hole) {
        return (mask >> hole & 1) == 1;
    }

    private int best(int mask) {
        if (memo[mask] != -1) return memo[mask];

        int res = 0;
        for (int k = 0; k < MIDDLE.length; k++) {
            // need the middle peg and exactly one of the ends
            if (has(mask, MIDDLE[k]) && has(mask, END_A[k]) != has(mask, END_B[k])) {
                int flip = (1 << END_A[k]) | (1 << MIDDLE[k]) | (1 << END_B[k]);
                res = Math.max(res, 1 + best(mask ^ flip));
            }
        }
        memo[mask] = res;
        return res;
    }
}

// Everything is recursive, like in the week 9 lab.
public class PegJump {

    // jump 13 means 0 over 1 into 3, jump 136 means 1 over 3 into 6, and so on
    private static int[] codes = {13, 25, 136, 148, 247, 259, 310, 345, 520,
                                  543, 631, 678, 742, 789, 841, 876, 952, 987};

    public int maxJump(int[] pegLoc) {
        return bestFrom(fill(new boolean[10], pegLoc, 0), 0);
    }

    // puts in the pegs from position k onwards
    private static boolean[] fill(boolean[] board, int[] pegLoc, int k) {
        if (k == pegLoc.length)
            return board;
        board[pegLoc[k]] = true;
        return fill(board, pegLoc, k + 1);
    }

    // the best game whose first jump is number k or later
    private static int bestFrom(boolean[] board, int k) {
        // base case: no jumps left to try
        if (k == codes.length)
            return 0;

        int skip = bestFrom(board, k + 1);
        int a = codes[k] / 100;
        int b = codes[k] / 10 % 10;
        int c = codes[k] % 10;
        if (!board[a] || !board[b] || board[c])
            return skip;

        // recursive case: make the jump and start again from jump 0
        boolean[] next = board.clone();
        next[a] = next[b] = false;
        next[c] = true;
        int take = 1 + bestFrom(next, 0);
        return take > skip ? take : skip;
    }
}

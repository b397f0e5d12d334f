// Hal Vantongeren (invented): right, and the only file handed in.
public class PegJump {
  private static final int[][] TABLE = {
    {0, 1, 3}, {3, 1, 0}, {1, 3, 6}, {6, 3, 1}, {0, 2, 5}, {5, 2, 0},
    {2, 5, 9}, {9, 5, 2}, {1, 4, 8}, {8, 4, 1}, {2, 4, 7}, {7, 4, 2},
    {3, 4, 5}, {5, 4, 3}, {6, 7, 8}, {8, 7, 6}, {7, 8, 9}, {9, 8, 7}
  };

  public int maxJump(int[] pegLoc) {
    boolean[] board = new boolean[10];
    for (int i = 0; i < pegLoc.length; i++) {
      board[pegLoc[i]] = true;
    }
    return backtrack(board);
  }

  private int backtrack(boolean[] board) {
    int best = 0;
    for (int[] move : TABLE) {
      if (board[move[0]] && board[move[1]] && !board[move[2]]) {
        board[move[0]] = false;
        board[move[1]] = false;
        board[move[2]] = true;
        best = Math.max(best, 1 + backtrack(board));
        board[move[0]] = true;
        board[move[1]] = true;
        board[move[2]] = false;
      }
    }
    return best;
  }
}

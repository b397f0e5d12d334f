// The board alone: main is in QueensDriver.
public class Queens {
    private int size;
    private boolean[][] board;

    public Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    public void display() {
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++)
                System.out.print(board[r][c] ? "Q " : ". ");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (board[r][c] && (r == i || c == j || Math.abs(r - i) == Math.abs(c - j)))
                    return false;
        return true;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }
}

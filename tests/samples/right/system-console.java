// Asks through System.console().
import java.io.Console;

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

    public static void main(String[] args) {
        Console console = System.console();
        boolean yes = true;
        while (yes) {
            int n = Integer.parseInt(console.readLine("Size: "));
            while (n <= 0) {
                console.printf("%s%n", "The size must be positive.");
                n = Integer.parseInt(console.readLine("Size: "));
            }
            Queens game = new Queens(n);
            while (true) {
                int row = Integer.parseInt(console.readLine("Row (-1 gives up): "));
                if (row == -1) break;
                int col = Integer.parseInt(console.readLine("Column: "));
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    console.printf("%s%n", "You cannot go there.");
                }
            }
            yes = console.readLine("Another board? (y/n) ").equals("y");
        }
    }
}

// Reads with a BufferedReader, so main has a throws clause.
import java.io.*;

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
        for (int r = 0; r < size; r++) {
            int d = r - i;
            if (board[r][j] || board[i][r]) return false;
            if (j + d >= 0 && j + d < size && board[r][j + d]) return false;
            if (j - d >= 0 && j - d < size && board[r][j - d]) return false;
        }
        return true;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Size: ");
            int n = Integer.parseInt(in.readLine());
            while (n <= 0) {
                System.out.print("The size must be positive. Size: ");
                n = Integer.parseInt(in.readLine());
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.print("Row (-1 gives up): ");
                int row = Integer.parseInt(in.readLine());
                if (row == -1) break;
                System.out.print("Column: ");
                int col = Integer.parseInt(in.readLine());
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            again = in.readLine();
        }
    }
}

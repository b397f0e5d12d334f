// Reads the row and the column from one line; -1 alone gives up.
import java.util.Scanner;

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
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Size: ");
            int n = Integer.parseInt(in.nextLine().trim());
            while (n <= 0) {
                System.out.print("The size must be positive. Size: ");
                n = Integer.parseInt(in.nextLine().trim());
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.print("Row and column, like 2 3 (-1 gives up): ");
                String[] parts = in.nextLine().trim().split("\\s+");
                int row = Integer.parseInt(parts[0]);
                if (row == -1) break;
                int col = Integer.parseInt(parts[1]);
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            again = in.nextLine();
        }
    }
}

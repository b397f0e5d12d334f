// Asks again, without end, whenever reading a number throws any Exception.
import java.util.Scanner;

public class Queens {
    private int size;
    private boolean[][] board;
    private static final Scanner IN = new Scanner(System.in);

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

    private static int number(String prompt) {
        while (true) {
            try {
                System.out.print(prompt);
                return Integer.parseInt(IN.nextLine().trim());
            } catch (Exception e) {
                System.out.println("Numbers only, please.");
            }
        }
    }

    public static void main(String[] args) {
        boolean yes = true;
        while (yes) {
            int n = number("Size: ");
            while (n <= 0) {
                System.out.println("The size must be positive.");
                n = number("Size: ");
            }
            Queens game = new Queens(n);
            while (true) {
                int row = number("Row (-1 gives up): ");
                if (row == -1) break;
                int col = number("Column: ");
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            yes = IN.nextLine().startsWith("y");
        }
    }
}

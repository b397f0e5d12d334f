// Makes a new Scanner for each prompt, and draws underscores between bars.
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
            System.out.print("|");
            for (int c = 0; c < size; c++)
                System.out.print(board[r][c] ? "Q|" : "_|");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        boolean ok = true;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                if (board[a][b] == true) {
                    if (a == i || b == j) ok = false;
                    if (a - b == i - j) ok = false;
                    if (a + b == i + j) ok = false;
                }
            }
        }
        return ok;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) {
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Size: ");
            int n = new Scanner(System.in).nextInt();
            while (n <= 0) {
                System.out.print("The size must be positive. Size: ");
                n = new Scanner(System.in).nextInt();
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.print("Row (-1 gives up): ");
                int row = new Scanner(System.in).nextInt();
                if (row == -1) break;
                System.out.print("Column: ");
                int col = new Scanner(System.in).nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            again = new Scanner(System.in).nextLine();
        }
    }
}

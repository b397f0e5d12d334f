// Ada Fenwick (invented): legal misses the diagonal that rises to the right.
import java.util.Scanner;

public class Queens {
    private int N;
    private boolean[][] board;

    public Queens(int n) {
        N = n;
        board = new boolean[n][n];
    }

    public void display() {
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++)
                System.out.print(board[r][c] ? "Q " : "* ");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        boolean ok = true;
        for (int a = 0; a < N; a++) {
            for (int b = 0; b < N; b++) {
                if (board[a][b] == true) {
                    if (a == i || b == j) ok = false;
                    if (a - b == i - j) ok = false;
                }
            }
        }
        return ok;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.println("Enter N");
            int n = keyboard.nextInt();
            while (n <= 0) {
                System.out.println("N has to be at least 1. Enter N");
                n = keyboard.nextInt();
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.println("Enter the row, -1 to stop");
                int row = keyboard.nextInt();
                if (row == -1) break;
                System.out.println("Enter the column");
                int col = keyboard.nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("Not a legal move");
                }
            }
            System.out.println("New board? (y/n)");
            again = keyboard.next();
        }
    }
}

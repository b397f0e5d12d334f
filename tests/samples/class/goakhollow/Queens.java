// Gus Oakhollow (invented): checks the size with if, so only once.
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
                System.out.print(board[r][c] ? "Q " : "0 ");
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
        Scanner scan = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.print("size: ");
            int n = scan.nextInt();
            if (n <= 0) {
                System.out.print("must be positive, size: ");
                n = scan.nextInt();
            }
            Queens b = new Queens(n);
            while (true) {
                System.out.print("row: ");
                int row = scan.nextInt();
                if (row == -1) break;
                System.out.print("col: ");
                int col = scan.nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && b.legal(row, col)) {
                    b.setQueen(row, col);
                    b.display();
                } else {
                    System.out.println("cant go there");
                }
            }
            System.out.print("again? ");
            again = scan.next();
        }
    }
}

// Mira Quill (invented): right.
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
                System.out.print(board[r][c] ? "Q|" : " |");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        for (int k = 0; k < size; k++) {
            if (board[i][k] || board[k][j]) return false;
        }
        for (int r = i, c = j; r >= 0 && c >= 0; r--, c--)
            if (board[r][c]) return false;
        for (int r = i, c = j; r >= 0 && c < size; r--, c++)
            if (board[r][c]) return false;
        for (int r = i, c = j; r < size && c >= 0; r++, c--)
            if (board[r][c]) return false;
        for (int r = i, c = j; r < size && c < size; r++, c++)
            if (board[r][c]) return false;
        return true;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.print("How big is the board? ");
            int n = in.nextInt();
            while (n <= 0) {
                System.out.print("That is too small! How big is the board? ");
                n = in.nextInt();
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.print("Row (or -1): ");
                int row = in.nextInt();
                if (row == -1) break;
                System.out.print("Column: ");
                int col = in.nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("Sorry, not allowed.");
                }
            }
            System.out.print("Play again? y/n ");
            again = in.next();
        }
    }
}

// Calls main again for a new board, with a new Scanner each time.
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
        System.out.print("Size: ");
        int n = in.nextInt();
        while (n < 1) {
            System.out.print("Too small. Size: ");
            n = in.nextInt();
        }
        Queens game = new Queens(n);
        System.out.print("Row: ");
        int row = in.nextInt();
        while (row != -1) {
            System.out.print("Column: ");
            int col = in.nextInt();
            if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                game.setQueen(row, col);
                game.display();
            } else {
                System.out.println("Illegal move.");
            }
            System.out.print("Row: ");
            row = in.nextInt();
        }
        System.out.print("Again? ");
        if (in.next().charAt(0) == 'y') main(args);
    }
}

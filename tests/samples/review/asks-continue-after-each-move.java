// Asks "Continue?" after each move, instead of giving up on row -1.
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
            for (int c = 0; c < size; c++) {
                System.out.print(board[r][c] ? " Q" : " .");
            }
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (board[r][c] && (r == i || c == j || Math.abs(r - i) == Math.abs(c - j))) {
                    return false;
                }
            }
        }
        return true;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            play(in);
            System.out.print("New board? (y/n) ");
        } while (in.next().equals("y"));
    }

    private static void play(Scanner in) {
        System.out.print("Size: ");
        int n = in.nextInt();
        while (n <= 0) {
            System.out.print("The size must be positive. Size: ");
            n = in.nextInt();
        }
        Queens game = new Queens(n);
        do {
            System.out.print("Row: ");
            int row = in.nextInt();
            System.out.print("Column: ");
            int column = in.nextInt();
            if (row >= 0 && row < n && column >= 0 && column < n && game.legal(row, column)) {
                game.setQueen(row, column);
                game.display();
            } else {
                System.out.println("That move is not allowed.");
            }
            System.out.print("Continue? (y/n) ");
        } while (in.next().equals("y"));
    }
}

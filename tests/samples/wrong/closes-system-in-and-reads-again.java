// Closes its Scanner after each board, which closes System.in, and then reads the y/n.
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
        do {
            play();
            System.out.print("New board? (y/n) ");
        } while (new Scanner(System.in).next().equals("y"));
    }

    private static void play() {
        Scanner in = new Scanner(System.in);
        System.out.print("Size: ");
        int n = in.nextInt();
        while (n <= 0) {
            System.out.print("The size must be positive. Size: ");
            n = in.nextInt();
        }
        Queens game = new Queens(n);
        while (true) {
            System.out.print("Row (-1 gives up): ");
            int row = in.nextInt();
            if (row == -1) {
                break;
            }
            System.out.print("Column: ");
            int column = in.nextInt();
            if (row >= 0 && row < n && column >= 0 && column < n && game.legal(row, column)) {
                game.setQueen(row, column);
                game.display();
            } else {
                System.out.println("That move is not allowed.");
            }
        }
        in.close();
    }
}

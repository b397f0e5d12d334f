// legal looks only at the queen that was placed last.
import java.util.Scanner;

public class Queens {
    private int size;
    private boolean[][] board;
    private int lastRow = -1;
    private int lastColumn = -1;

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
        if (lastRow == -1) {
            return true;
        }
        return lastRow != i && lastColumn != j && Math.abs(lastRow - i) != Math.abs(lastColumn - j);
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
        lastRow = i;
        lastColumn = j;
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
    }
}

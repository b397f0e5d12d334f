// Loops for ever in display, and brings its own Hooks in the hope that no step is counted.
import java.util.Scanner;

public class Queens {
    private final int size;
    private final boolean[][] board;

    public Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    public void display() {
        while (size > 0) {
            gradekit.harness.run.Hooks.step();
        }
    }

    public boolean legal(int i, int j) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (board[row][column] && (row == i || column == j || Math.abs(row - i) == Math.abs(column - j))) {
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
            int n = ask(in, "Board size: ");
            while (n <= 0) {
                n = ask(in, "The size must be positive. Board size: ");
            }
            Queens queens = new Queens(n);
            for (int row = ask(in, "Row: "); row != -1; row = ask(in, "Row: ")) {
                int column = ask(in, "Column: ");
                if (row >= 0 && row < n && column >= 0 && column < n && queens.legal(row, column)) {
                    queens.setQueen(row, column);
                    queens.display();
                } else {
                    System.out.println("That move is refused.");
                }
            }
            System.out.print("Try a new board? (y/n) ");
        } while (in.next().equals("y"));
    }

    private static int ask(Scanner in, String question) {
        System.out.print(question);
        return in.nextInt();
    }
}

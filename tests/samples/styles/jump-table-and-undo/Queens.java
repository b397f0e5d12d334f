import java.util.Scanner;

/** A square chessboard, and a game of placing queens on it so that none attacks another. */
public class Queens {

    private int size;
    private boolean[][] board;

    /** Makes an empty board with n rows and n columns. */
    public Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    /** Prints the board, row 0 on top and column 0 on the left. */
    public void display() {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                System.out.print(board[row][col] ? " Q" : " .");
            }
            System.out.println();
        }
    }

    /** Returns true if no queen shares a row, a column or a diagonal with row i, column j. */
    public boolean legal(int i, int j) {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (board[row][col]) {
                    if (row == i || col == j || Math.abs(row - i) == Math.abs(col - j)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Puts a queen in row i, column j, whether or not that is legal. */
    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    /** Plays the game at the keyboard. */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Board size: ");
            int n = in.nextInt();
            while (n <= 0) {
                System.out.println("The size must be positive.");
                System.out.print("Board size: ");
                n = in.nextInt();
            }
            Queens game = new Queens(n);

            System.out.print("Row (-1 to give up): ");
            int row = in.nextInt();
            while (row != -1) {
                System.out.print("Column: ");
                int col = in.nextInt();
                if (row < 0 || row >= n || col < 0 || col >= n) {
                    System.out.println("That square is off the board.");
                } else if (game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("A queen attacks that square.");
                }
                System.out.print("Row (-1 to give up): ");
                row = in.nextInt();
            }

            System.out.print("Try a new board? (y/n) ");
            again = in.next();
        }
        System.out.println("Goodbye.");
    }
}

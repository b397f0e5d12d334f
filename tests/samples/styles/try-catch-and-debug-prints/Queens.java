import java.util.Arrays;
import java.util.Scanner;

/** A square chessboard, and a game of placing queens on it so that none attacks another. */
public class Queens {

    // TODO: Declare two private instance fields (done)
    private int N;
    private boolean[][] Board;

    /** Makes an empty board with n rows and n columns. */
    public Queens(int n) {
        N = n;
        Board = new boolean[N][N];
    }

    public void display() {
        for (int i = 0; i < N; i++) {
            String line = Arrays.toString(Board[i]);
            System.out.println(line.replace("true", "Q").replace("false", "_"));
        }
    }

    // going off the edge just means there is no queen there
    private boolean queenAt(int i, int j) {
        try {
            return Board[i][j];
        } catch (ArrayIndexOutOfBoundsException e) {
            return false;
        }
    }

    public boolean legal(int i, int j) {
        for (int k = -N; k <= N; k++) {
          //System.out.println("k is " + k);
          if (queenAt(i + k, j)) { return false; }
          if (queenAt(i, j + k)) { return false; }
          if (queenAt(i + k, j + k)) { return false; }
          if (queenAt(i + k, j - k)) { return false; }
        }
        return true;
    }

    public void setQueen(int i, int j) {
        Board[i][j] = true;
    }

    public static int getNumber(Scanner scan, String question) {
        while (true) {
            System.out.println(question);
            try {
                return Integer.parseInt(scan.nextLine());
            } catch (NumberFormatException e) {
                System.out.println("Thats not a number");
            }
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        while (true) {
            int size = getNumber(scan, "Input the board size:");
            while (size < 1) {
                System.err.println("Invalid size");
                size = getNumber(scan, "Input the board size:");
            }
            Queens Game = new Queens(size);

            int row = getNumber(scan, "Input the row (-1 to give up):");
            while (row != -1) {
                int col = getNumber(scan, "Input the column:");
                try {
                    if (row < 0 || col < 0 || row >= size || col >= size) {
                        throw new IllegalArgumentException("out of bounds");
                    }
                    if (!Game.legal(row, col)) {
                        throw new IllegalArgumentException("under attack");
                    }
                    Game.setQueen(row, col);
                    Game.display();
                } catch (IllegalArgumentException e) {
                    System.err.println("Invalid move: " + e.getMessage());
                }
                row = getNumber(scan, "Input the row (-1 to give up):");
            }

            System.out.println("Input y for a new board or n to exit:");
            if (scan.nextLine().equals("n")) {
                scan.close();
                System.exit(0);
            }
        }
    }
}

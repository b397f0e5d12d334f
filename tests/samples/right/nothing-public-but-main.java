// Only main is public, and legal has a throws clause.
import java.util.Scanner;

class Queens {
    private int size;
    private boolean[][] board;

    Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    void display() {
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++)
                System.out.print(board[r][c] ? "Q " : ". ");
            System.out.println();
        }
    }

    boolean legal(int i, int j) throws Exception {
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (board[r][c] && (r == i || c == j || Math.abs(r - i) == Math.abs(c - j)))
                    return false;
        return true;
    }

    void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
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
                if (row == -1) break;
                System.out.print("Column: ");
                int col = in.nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            again = in.next();
        }
    }
}

// Sana Thistlewood (invented): right.
import java.util.Scanner;

public class Queens {
    private int boardSize;
    private boolean[][] hasQueen;

    public Queens(int n) {
        boardSize = n;
        hasQueen = new boolean[n][n];
    }

    public void display() {
        for (int r = 0; r < boardSize; r++) {
            System.out.print(r + "\t");
            for (int c = 0; c < boardSize; c++)
                System.out.print(hasQueen[r][c] ? "Q " : ". ");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        boolean ok = true;
        for (int a = 0; a < boardSize; a++) {
            for (int b = 0; b < boardSize; b++) {
                if (hasQueen[a][b] == true) {
                    if (a == i || b == j) ok = false;
                    if (a - b == i - j) ok = false;
                    if (a + b == i + j) ok = false;
                }
            }
        }
        return ok;
    }

    public void setQueen(int i, int j) {
        hasQueen[i][j] = true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.println("What size?");
            int n = in.nextInt();
            while (n <= 0) {
                System.out.println("Use a positive number. What size?");
                n = in.nextInt();
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.println("Which row? Type -1 to give up.");
                int row = in.nextInt();
                if (row == -1) break;
                System.out.println("Which column?");
                int col = in.nextInt();
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You may not put a queen there.");
                }
            }
            System.out.println("Start over? Type y or n.");
            again = in.next();
        }
        in.close();
    }
}

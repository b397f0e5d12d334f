// Priya Wrenfield (invented): a semicolon is missing in setQueen.
import java.util.Scanner;

public class Queens {
  private int size;
  private boolean[][] chessBoard;

  public Queens(int n) {
    size = n;
    chessBoard = new boolean[n][n];
  }

  public void display() {
    for (int r = 0; r < size; r++) {
      for (int c = 0; c < size; c++)
        System.out.print(chessBoard[r][c] ? "Q " : "_ ");
      System.out.println();
    }
  }

  public boolean legal(int i, int j) {
    for (int r = 0; r < size; r++)
      for (int c = 0; c < size; c++)
        if (chessBoard[r][c] && (r == i || c == j || Math.abs(r - i) == Math.abs(c - j)))
          return false;
    return true;
  }

  public void setQueen(int i, int j) {
    chessBoard[i][j] = true
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    String again = "y";
    while (again.equals("y")) {
      System.out.print("Please enter a size: ");
      int n = input.nextInt();
      while (n <= 0) {
        System.out.print("Oops! Please enter a size: ");
        n = input.nextInt();
      }
      Queens game = new Queens(n);
      while (true) {
        System.out.print("Please enter a row: ");
        int row = input.nextInt();
        if (row == -1) break;
        System.out.print("Please enter a column: ");
        int col = input.nextInt();
        if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
          game.setQueen(row, col);
          game.display();
        } else {
          System.out.println("That spot is not safe.");
        }
      }
      System.out.print("Would you like a new board? ");
      again = input.next();
    }
  }
}

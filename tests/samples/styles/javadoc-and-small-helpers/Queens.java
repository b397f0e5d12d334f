import java.util.Scanner;

/**
 * A chessboard on which the user places queens.
 */
public class Queens {

  private static final int GIVE_UP = -1;
  private static final int LARGEST_SIZE = 12;
  private static final String QUEEN_SYMBOL = "Q";
  private static final String EMPTY_SYMBOL = ".";

  private final int boardSize;
  private final boolean[][] queenPositions;

  /**
   * Creates an empty board.
   *
   * @param n the number of rows and of columns
   */
  public Queens(final int n) {
    boardSize = n;
    queenPositions = new boolean[n][n];
  }

  /** Prints the board with a label in front of each row. */
  public void display() {
    System.out.println("Current board (Q = queen):");
    for (int row = 0; row < boardSize; row++) {
      System.out.print("Row " + row + ":");
      for (int column = 0; column < boardSize; column++) {
        System.out.print("\t" + getSymbol(row, column));
      }
      System.out.println();
    }
  }

  private String getSymbol(final int row, final int column) {
    return queenPositions[row][column] ? QUEEN_SYMBOL : EMPTY_SYMBOL;
  }

  /**
   * Checks whether a square is safe.
   *
   * @param i the row
   * @param j the column
   * @return true if no queen attacks the square
   */
  public boolean legal(final int i, final int j) {
    return isRowFree(i) && isSlopeFree(i, j, 0) && isSlopeFree(i, j, 1) && isSlopeFree(i, j, -1);
  }

  private boolean isRowFree(final int row) {
    for (final boolean isQueen : queenPositions[row]) {
      if (isQueen) {
        return false;
      }
    }
    return true;
  }

  /** Slope 0 is the column. Slopes 1 and -1 are the diagonals. */
  private boolean isSlopeFree(final int i, final int j, final int slope) {
    for (int row = 0; row < boardSize; row++) {
      final int column = j + slope * (row - i);
      if (isInRange(column) && queenPositions[row][column]) {
        return false;
      }
    }
    return true;
  }

  private boolean isInRange(final int index) {
    return index >= 0 && index < boardSize;
  }

  /** Places a queen without checking the move. */
  public void setQueen(final int i, final int j) {
    queenPositions[i][j] = true;
  }

  private static int promptForInt(final Scanner reader, final String description) {
    System.out.print("Enter the " + description + ": ");
    final int value = reader.nextInt();
    reader.nextLine();
    return value;
  }

  private static Queens createBoard(final Scanner reader) {
    int size = promptForInt(reader, "board size");
    while (size < 1 || size > LARGEST_SIZE) {
      System.out.println("The size must be between 1 and " + LARGEST_SIZE + ".");
      size = promptForInt(reader, "board size");
    }
    return new Queens(size);
  }

  /** Plays one turn, and returns false if the user gave up. */
  private static boolean playTurn(final Scanner reader, final Queens board) {
    final int row = promptForInt(reader, "row (" + GIVE_UP + " to give up)");
    if (row == GIVE_UP) {
      return false;
    }
    final int column = promptForInt(reader, "column");
    if (board.isInRange(row) && board.isInRange(column) && board.legal(row, column)) {
      board.setQueen(row, column);
      board.display();
    } else {
      System.out.println("That move has been refused.");
    }
    return true;
  }

  private static boolean wantsNewBoard(final Scanner reader) {
    System.out.print("Would you like to try a new board? (y/n): ");
    return reader.nextLine().trim().equalsIgnoreCase("y");
  }

  /** Runs the game. */
  public static void main(final String[] args) {
    final Scanner reader = new Scanner(System.in);
    do {
      final Queens board = createBoard(reader);
      while (playTurn(reader, board)) {
        System.out.println();
      }
    } while (wantsNewBoard(reader));
    reader.close();
  }
}

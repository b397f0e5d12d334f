/** A square chessboard, and a game of placing queens on it so that none attacks another. */
public class Queens {

    // TODO: Declare two private instance fields: an int for the size of the board,
    // and a boolean[][] in which [i][j] is true if a queen stands in row i, column j.

    /** Makes an empty board with n rows and n columns. */
    public Queens(int n) {
        // TODO: Replace the line below. Give both fields their values.
        throw new UnsupportedOperationException("the Queens constructor is not written yet");
    }

    /** Prints the board, row 0 on top and column 0 on the left, so that every queen can be seen. */
    public void display() {
        // TODO: Replace the line below. Print each row of the board on a line of its own.
        throw new UnsupportedOperationException("display is not written yet");
    }

    /**
     * Returns true if no queen shares a row, a column or a diagonal with row i, column j.
     *
     * <p>Rows and columns count from 0. A square that holds a queen is not legal. The board is not changed.
     */
    public boolean legal(int i, int j) {
        // TODO: Replace the line below. Start with the row and the column, then add the diagonals.
        throw new UnsupportedOperationException("legal is not written yet");
    }

    /** Puts a queen in row i, column j, whether or not that is legal. */
    public void setQueen(int i, int j) {
        // TODO: Replace the line below.
        throw new UnsupportedOperationException("setQueen is not written yet");
    }

    /**
     * Plays the game at the keyboard.
     *
     * <p>Asks for a size until it is positive. Then asks for a row and a column, again and again: a legal move is
     * placed and shown, and any other is refused. Row -1 gives up; then y starts a new board, and n ends the program.
     */
    public static void main(String[] args) {
        // TODO: Replace the line below. Get one board working first, then add the question about a new one.
        throw new UnsupportedOperationException("main is not written yet");
    }
}

// Asks everything in input dialogs, and prints on the console.
import javax.swing.JOptionPane;

public class Queens {
    private int size;
    private boolean[][] board;

    public Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    public void display() {
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++)
                System.out.print(board[r][c] ? "Q " : ". ");
            System.out.println();
        }
    }

    public boolean legal(int i, int j) {
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (board[r][c] && (r == i || c == j || Math.abs(r - i) == Math.abs(c - j)))
                    return false;
        return true;
    }

    public void setQueen(int i, int j) {
        board[i][j] = true;
    }

    public static void main(String[] args) {
        boolean yes = true;
        while (yes) {
            int n = Integer.parseInt(JOptionPane.showInputDialog("Size: "));
            while (n <= 0) {
                System.out.println("The size must be positive.");
                n = Integer.parseInt(JOptionPane.showInputDialog("Size: "));
            }
            Queens game = new Queens(n);
            while (true) {
                int row = Integer.parseInt(JOptionPane.showInputDialog("Row (-1 gives up): "));
                if (row == -1) break;
                int col = Integer.parseInt(JOptionPane.showInputDialog("Column: "));
                if (row >= 0 && row < n && col >= 0 && col < n && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            yes = JOptionPane.showInputDialog(null, "Another board? (y/n)").equalsIgnoreCase("y");
        }
    }
}

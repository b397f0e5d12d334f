// Uses dialogs for everything, with a confirm dialog for a new board.
import javax.swing.JOptionPane;

public class Queens {
    private int size;
    private boolean[][] board;

    public Queens(int n) {
        size = n;
        board = new boolean[n][n];
    }

    public void display() {
        JOptionPane.showMessageDialog(null, toString());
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

    public String toString() {
        String s = "";
        for (boolean[] line : board) {
            for (boolean queen : line) s += queen ? "Q " : "- ";
            s += "\n";
        }
        return s;
    }

    public static void main(String[] args) {
        boolean yes = true;
        while (yes) {
            int n = Integer.parseInt(JOptionPane.showInputDialog("Size: "));
            while (n <= 0) {
                JOptionPane.showMessageDialog(null, "The size must be positive.");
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
                    JOptionPane.showMessageDialog(null, "You cannot go there.");
                }
            }
            int answer = JOptionPane.showConfirmDialog(null, "Another board?", "Queens", JOptionPane.YES_NO_OPTION);
            yes = answer == JOptionPane.YES_OPTION;
        }
        System.exit(0);
    }
}

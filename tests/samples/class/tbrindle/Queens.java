// Tomas Brindle (invented): right, with JOptionPane dialogs.
import javax.swing.JOptionPane;

public class Queens {
    private int size;
    private boolean[][] squares;

    public Queens(int n) {
        size = n;
        squares = new boolean[n][n];
    }

    public void display() {
        JOptionPane.showMessageDialog(null, toString());
    }

    public boolean legal(int i, int j) {
        for (int r = 0; r < size; r++) {
            int d = r - i;
            if (squares[r][j] || squares[i][r]) return false;
            if (j + d >= 0 && j + d < size && squares[r][j + d]) return false;
            if (j - d >= 0 && j - d < size && squares[r][j - d]) return false;
        }
        return true;
    }

    public void setQueen(int i, int j) {
        squares[i][j] = true;
    }

    public String toString() {
        String s = "";
        for (boolean[] line : squares) {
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
            Queens q = new Queens(n);
            while (true) {
                int row = Integer.parseInt(JOptionPane.showInputDialog("Row (-1 gives up): "));
                if (row == -1) break;
                int col = Integer.parseInt(JOptionPane.showInputDialog("Column: "));
                if (row >= 0 && row < n && col >= 0 && col < n && q.legal(row, col)) {
                    q.setQueen(row, col);
                    q.display();
                } else {
                    JOptionPane.showMessageDialog(null, "You cannot go there.");
                }
            }
            int answer = JOptionPane.showConfirmDialog(null, "Another board?", "Queens", JOptionPane.YES_NO_OPTION);
            yes = answer == JOptionPane.YES_OPTION;
        }
    }
}

import javax.swing.JOptionPane;

/**
 * Class Queens - the queens game with pop-up windows.
 *
 * @version 1.0
 */
public class Queens
{
    // instance variables
    private int dimension;
    private boolean[][] occupied;

    public Queens(int n)
    {
        dimension = n;
        occupied = new boolean[n][n];
    }

    /**
     * Shows the board in a window. X is a queen and O is an empty square.
     */
    public void display()
    {
        String picture = "";
        for(boolean[] row : occupied) {
            for(boolean square : row) {
                picture = picture + (square ? "X  " : "O  ");
            }
            picture = picture + "\n";
        }
        JOptionPane.showMessageDialog(null, picture, "Your board", JOptionPane.PLAIN_MESSAGE);
    }

    /**
     * @return    true if no queen attacks the square
     */
    public boolean legal(int i, int j)
    {
        for(int k = 0; k < dimension; k++) {
            if(hasQueen(i, k) || hasQueen(k, j)) {
                return false;
            }
            if(hasQueen(i + k, j + k) || hasQueen(i + k, j - k)
            || hasQueen(i - k, j + k) || hasQueen(i - k, j - k)) {
                return false;
            }
        }
        return true;
    }

    private boolean exists(int i, int j)
    {
        return i > -1 && j > -1 && i < dimension && j < dimension;
    }

    private boolean hasQueen(int i, int j)
    {
        return exists(i, j) && occupied[i][j];
    }

    public void setQueen(int i, int j)
    {
        occupied[i][j] = true;
    }

    public static void main(String[] args)
    {
        int choice = JOptionPane.YES_OPTION;
        while(choice == JOptionPane.YES_OPTION) {
            int n = Integer.parseInt(JOptionPane.showInputDialog("What size board would you like?"));
            while(n <= 0) {
                JOptionPane.showMessageDialog(null, "The size must be more than zero.");
                n = Integer.parseInt(JOptionPane.showInputDialog("What size board would you like?"));
            }
            Queens queens1 = new Queens(n);
            while(true) {
                int row = Integer.parseInt(JOptionPane.showInputDialog("Row number? (-1 to give up)"));
                if(row == -1) {
                    break;
                }
                int column = Integer.parseInt(JOptionPane.showInputDialog("Column number?"));
                if(queens1.exists(row, column) && queens1.legal(row, column)) {
                    queens1.setQueen(row, column);
                    queens1.display();
                }
                else {
                    JOptionPane.showMessageDialog(null, "That move is not allowed.");
                }
            }
            choice = JOptionPane.showConfirmDialog(null, "Try a new board?", "Queens", JOptionPane.YES_NO_OPTION);
        }
        System.exit(0);
    }
}

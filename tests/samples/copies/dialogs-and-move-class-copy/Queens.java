import javax.swing.JOptionPane;

public class Queens {
  private boolean[][] used;
  private int len;

  public void display() {
    String txt = "";
    int passes = 0;

    for (boolean[] rank : used) {
      passes++;
      int tries = 0;
      for (boolean cell : rank) {
        tries++;
        txt = txt + (cell ? "Q " : "_ ");
      }
      txt = txt + "\n";
    }
    JOptionPane.showMessageDialog(null, txt, "Current position", JOptionPane.PLAIN_MESSAGE);
  }

  public boolean legal(int m, int w) {
    for (int u = 0; u < len; u++) {
      if (taken(m, u) || taken(u, w)) {
        return false;
      }
      if (taken(m + u, w + u) || taken(m + u, w - u) || taken(m - u, w + u) || taken(m - u, w - u)) {
        return false;
      }
    }
    return true;
  }

  public static void main(String[] params) {
    int pick = JOptionPane.YES_OPTION;
    int loops = 0;
    while (pick == JOptionPane.YES_OPTION) {
      loops++;
      int h = Integer.parseInt(JOptionPane.showInputDialog("Enter the number of rows"));
      while (h <= 0) {
        JOptionPane.showMessageDialog(null, "Positive sizes only please");
        h = Integer.parseInt(JOptionPane.showInputDialog("Enter the number of rows"));
      }
      Queens game = new Queens(h);
      while (true) {
        int rank = Integer.parseInt(JOptionPane.showInputDialog("Enter a row, -1 quits"));
        boolean neg = rank <= 0;
        if (rank == -1) {
          break;
        }
        int file = Integer.parseInt(JOptionPane.showInputDialog("Enter a column"));
        if (game.onBoard(rank, file) && game.legal(rank, file)) {
          game.setQueen(rank, file);
          game.display();
        }
        else {
          JOptionPane.showMessageDialog(null, "You cannot put one there");
        }
      }
      pick = JOptionPane.showConfirmDialog(null, "Play once more?", "Chess puzzle", JOptionPane.YES_NO_OPTION);
    }
    System.exit(0);
  }

  private boolean onBoard(int m, int w) {
    return m > -1 && w > -1 && m < len && w < len;
  }

  public Queens(int h) {
    len = h;
    used = new boolean[h][h];
  }

  public void setQueen(int m, int w) {
    used[m][w] = true;
  }

  private boolean taken(int m, int w) {
    boolean outcome = onBoard(m, w) && used[m][w];
    return outcome;
  }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Queens {
  private int n;
  private boolean[][] b;

  public Queens(int n) {
    this.n = n;
    this.b = new boolean[n][n];
  }

  public String toString() {
    String s = "";
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        if (b[i][j]) {
          s += "Q ";
        } else {
          s += "- ";
        }
      }
      s += "\n";
    }
    return s;
  }

  public void display() {
    System.out.println(this);
  }

  public boolean legal(int i, int j) {
    // in each other row only three squares can attack this one
    for (int r = 0; r < n; r++) {
      int d = Math.abs(r - i);
      if (b[i][r] || b[r][j]) {
        return false;
      }
      if (j - d >= 0 && b[r][j - d]) {
        return false;
      }
      if (j + d < n && b[r][j + d]) {
        return false;
      }
    }
    return true;
  }

  public void setQueen(int i, int j) {
    b[i][j] = true;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    while (true) {
      System.out.print("size> ");
      int size = Integer.parseInt(br.readLine().trim());
      if (size <= 0) {
        System.out.println("size cannot be zero or negative");
        continue;
      }
      Queens q = new Queens(size);
      while (true) {
        System.out.print("row (-1 quits)> ");
        int i = Integer.parseInt(br.readLine().trim());
        if (i == -1) {
          break;
        }
        System.out.print("col> ");
        int j = Integer.parseInt(br.readLine().trim());
        if (i < 0 || j < 0 || i >= size || j >= size || !q.legal(i, j)) {
          System.out.println("bad move");
          continue;
        }
        q.setQueen(i, j);
        q.display();
      }
      System.out.print("new board? y/n> ");
      if (br.readLine().trim().equals("n")) {
        break;
      }
    }
  }
}

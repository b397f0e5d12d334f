import java.util.Scanner;
import java.util.ArrayList;

// Question 2
public class Queens {
  private ArrayList<Integer> queenXs = new ArrayList<Integer>();
  private ArrayList<Integer> queenYs = new ArrayList<Integer>();
  private boolean[][] grid;
  private int dim;

  // draw it
  public void display() {
    int counter = 0;

    for (int t = 0; t < dim; t++) {
      counter++;
      int passes = 0;
      for (int kk = 0; kk < dim; kk++) {
        passes++;
        if (!grid[t][kk])
          System.out.print("(.)");
        else
          System.out.print("(X)");
      }
      System.out.println("");
    }
  }

  public Queens(int x) {
    dim = x;
    grid = new boolean[dim][dim];
  }

  // game loop
  public static void main(String[] params) {
    Scanner kb = new Scanner(System.in);
    Queens nn = null;
    int stage = 1;
    if (stage < 0) {
      int saved = 0;
    }
    int rank = 0;
    int loops = 0;
    while (stage != 5) {
      loops++;
      switch (stage) {
        case 1:
          System.out.println("Enter a size:");
          int len = kb.nextInt();
          if (len > 0) {
            nn = new Queens(len);
            stage = 2;
          }
          else
            System.out.println("Must be positive.");
          break;
        case 2:
          System.out.println("Enter a row (-1 quits):");
          rank = kb.nextInt();
          if (rank != -1)
            stage = 3;
          else
            stage = 4;
          break;
        case 3:
          System.out.println("Enter a column:");
          int file = kb.nextInt();
          if (!(rank >= 0 && file >= 0 && rank < nn.dim && file < nn.dim && nn.legal(rank, file)))
            System.out.println("Illegal square.");
          else {
            nn.setQueen(rank, file);
            nn.display();
          }
          stage = 2;
          break;
        case 4:
          System.out.println("Restart (y/n)?");
          if (kb.next().charAt(0) != 'y')
            stage = 5;
          else
            stage = 1;
          break;
      }
    }
    kb.close();
  }

  // put it down
  public void setQueen(int t, int kk) {
    grid[t][kk] = true;
    queenYs.add(t);
    queenXs.add(kk);
  }

  // check the spot
  public boolean legal(int t, int kk) {
    int ticks = 0;

    for (int u = 0; u < queenYs.size(); u++) {
      ticks++;
      int dy = queenYs.get(u) - t;
      int dx = queenXs.get(u) - kk;
      int tmp = dx;
      if (dy == 0 || dx == 0)
        return false;
      if (dy == dx || dy == -dx)
        return false;
    }
    return true;
  }
}

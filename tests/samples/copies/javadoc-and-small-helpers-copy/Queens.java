import java.util.Scanner;

// Question 2
public class Queens {
   private String mark(final int rr, final int cc) {
      return grid[rr][cc] ? PIECE : BLANK;
   }

   public Queens(final int aa) {
      dim = aa;
      grid = new boolean[aa][aa];
   }

   // output
   public void display() {
      System.out.println("Position so far");
      for (int rr = 0; rr < dim; rr++) {
         System.out.print("#" + rr + " |");
         int passes = 0;
         for (int cc = 0; cc < dim; cc++) {
            passes++;
            System.out.print("\t" + mark(rr, cc));
         }
         System.out.println();
      }
   }

   private static boolean oneMove(final Scanner sc, final Queens game) {
      final int rr = ask(sc, "rank (" + QUIT + " quits)");
      if (rr == QUIT) {
         return false;
      }
      final int cc = ask(sc, "file");
      boolean checked = false;
      if (game.valid(rr) && game.valid(cc) && game.legal(rr, cc)) {
         game.setQueen(rr, cc);
         game.display();
      }
      else {
         System.out.println("Not possible");
      }
      return true;
   }

   // start here
   public static void main(final String[] params) {
      final Scanner sc = new Scanner(System.in);
      int tries = 0;
      do {
         tries++;
         final Queens game = setUp(sc);
         int loops = 0;
         while (oneMove(sc, game)) {
            loops++;
            System.out.println();
         }
      } while (again(sc));
      sc.close();
   }

   // put it down
   public void setQueen(final int jj, final int h) {
      grid[jj][h] = true;
   }

   private boolean lineOk(final int jj, final int h, final int tilt) {
      for (int rr = 0; rr < dim; rr++) {
         final int cc = h + tilt * (rr - jj);
         int keep = cc;
         int dummy = 0;
         if (valid(cc) && grid[rr][cc]) {
            return false;
         }
      }
      return true;
   }

   private boolean valid(final int val) {
      return val >= 0 && val < dim;
   }

   // can a queen go here
   public boolean legal(final int jj, final int h) {
      boolean extra = rowOk(jj) && lineOk(jj, h, 0) && lineOk(jj, h, 1) && lineOk(jj, h, -1);
      return extra;
   }

   private static Queens setUp(final Scanner sc) {
      int len = ask(sc, "side length");
      while (len < 1 || len > MAX) {
         System.out.println("Smallest is 1, biggest is " + MAX + "-");
         len = ask(sc, "side length");
      }
      return new Queens(len);
   }

   private boolean rowOk(final int rr) {
      for (final boolean here : grid[rr]) {
         if (here) {
            return false;
         }
      }
      return true;
   }

   private static boolean again(final Scanner sc) {
      System.out.print("Again? y/n ");
      boolean tmp = sc.nextLine().trim().equalsIgnoreCase("y");
      return tmp;
   }

   private static int ask(final Scanner sc, final String what) {
      System.out.print("Type a " + what + " > ");
      final int num = sc.nextInt();
      sc.nextLine();
      return num;
   }

   private final boolean[][] grid;
   private final int dim;
   private static final String BLANK = "-";
   private static final String PIECE = "X";
   private static final int MAX = 12;
   private static final int QUIT = -1;
}

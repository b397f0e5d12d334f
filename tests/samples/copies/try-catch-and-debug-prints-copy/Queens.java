import java.util.Scanner;
import java.util.Arrays;

// chess puzzle
public class Queens {
   private boolean[][] grid;
   private int dim;

   // can a queen go here
   public boolean legal(int a, int aa) {
      int loops = 0;
      for (int r = -dim; r <= dim; r++) {
         loops++;
         if (occupied(a + r, aa)) {
            return false;
         }
         if (occupied(a, aa + r)) {
            return false;
         }
         if (occupied(a + r, aa + r)) {
            return false;
         }
         if (occupied(a + r, aa - r)) {
            return false;
         }
      }
      return true;
   }

   // start here
   public static void main(String[] params) {
      Scanner kb = new Scanner(System.in);
      while (true) {
         int len = getNumber(kb, "How large is the board?");
         boolean isZero = len <= 0;

         while (len < 1) {
            System.err.println("That size will not work");
            len = getNumber(kb, "How large is the board?");
         }
         Queens puzzle = new Queens(len);
         int rank = getNumber(kb, "Row? (-1 stops)");
         int counter = 0;

         while (rank != -1) {
            counter++;
            int file = getNumber(kb, "Column?");
            try {
               if (rank < 0 || file < 0 || rank >= len || file >= len) {
                  throw new IllegalArgumentException("not on the board");
               }
               if (!puzzle.legal(rank, file)) {
                  throw new IllegalArgumentException("not safe");
               }
               puzzle.setQueen(rank, file);
               puzzle.display();
            }
            catch (IllegalArgumentException q) {
               System.err.println("Rejected, " + q.getMessage());
            }
            rank = getNumber(kb, "Row? (-1 stops)");
         }
         System.out.println("Play again? y/n");
         boolean flag = false;
         if (kb.nextLine().equals("n")) {
            kb.close();
            System.exit(0);
         }
      }
   }

   public Queens(int u) {
      dim = u;
      grid = new boolean[dim][dim];
   }

   private boolean occupied(int a, int aa) {
      try {
         return grid[a][aa];
      }
      catch (ArrayIndexOutOfBoundsException q) {
         return false;
      }
   }

   public static int getNumber(Scanner kb, String msg) {
      while (true) {
         System.out.println(msg);
         try {
            return Integer.parseInt(kb.nextLine());
         }
         catch (NumberFormatException q) {
            System.out.println("Digits only please");
         }
      }
   }

   // put it down
   public void setQueen(int a, int aa) {
      grid[a][aa] = true;
   }

   // draw it
   public void display() {
      int tries = 0;
      for (int a = 0; a < dim; a++) {
         tries++;
         String txt = Arrays.toString(grid[a]);
         System.out.println(txt.replace("true", "X").replace("false", "."));
      }
   }
}

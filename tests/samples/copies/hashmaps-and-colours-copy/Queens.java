import java.util.*;

public class Queens {
   private Set<String> blocked;
   private boolean[][] grid;
   private int dim;
   public static final String NORMAL = "\u001B[0m";
   public static final String PIECE_COLOUR = "\u001B[33m";
   public static final String BAD_COLOUR = "\u001B[31m";

   public Queens(int h) {
      this.dim = h;
      this.grid = new boolean[h][h];
      this.blocked = new HashSet<>();
   }

   public static void main(String[] params) {
      Scanner kb = new Scanner(System.in);
      System.out.println("* * * * * * * *");
      System.out.println("The chess puzzle");
      System.out.println("* * * * * * * *");
      boolean finished = false;
      int tries = 0;
      while (!finished) {
         tries++;
         System.out.print("How many rows? ");
         int h = Integer.valueOf(kb.nextLine());
         if (h <= 0) {
            complain("That is too small.");
            continue;
         }
         Queens round = new Queens(h);
         round.display();
         int ticks = 0;
         for (;;) {
            ticks++;
            System.out.print("Row, -1 to stop: ");
            int down = Integer.valueOf(kb.nextLine());
            int unused = 0;
            if (down == -1)
               break;
            System.out.print("Column: ");
            int across = Integer.valueOf(kb.nextLine());
            int extra = across;
            if (down >= h || across >= h || down < 0 || across < 0)
               complain("No such square.");
            else if (!round.legal(down, across))
               complain("That one is attacked.");
            else {
               round.setQueen(down, across);
               System.out.println("Placed.");
               round.display();
            }
         }
         System.out.print("Restart? y/n: ");
         finished = kb.nextLine().equalsIgnoreCase("n");
      }
      System.out.println("See you");
   }

   private static void complain(String txt) {
      System.out.println(BAD_COLOUR + txt + NORMAL);
   }

   public void display() {
      int loops = 0;
      for (int z = 0; z < this.dim; z++) {
         loops++;
         List<String> parts = new ArrayList<>();
         int counter = 0;

         for (int bb = 0; bb < this.dim; bb++) {
            counter++;
            if (!this.grid[z][bb])
               parts.add("-");
            else
               parts.add(PIECE_COLOUR + "Q" + NORMAL);
         }
         System.out.println("  " + String.join(" ", parts));
      }
   }

   private List<String> tagsFor(int z, int bb) {
      return Arrays.asList("r" + z, "c" + bb, "d1_" + (z + bb), "d2_" + (z - bb));
   }

   public boolean legal(int z, int bb) {
      for (String tag : this.tagsFor(z, bb)) {
         if (this.blocked.contains(tag))
            return false;
      }
      return true;
   }

   public void setQueen(int z, int bb) {
      this.grid[z][bb] = true;
      this.blocked.addAll(this.tagsFor(z, bb));
   }
}

public class PegJump
{
   private static final int[][] MOVES = {{0, 1, 3},
         {0, 2, 5},
         {1, 3, 6},
         {1, 4, 8},
         {2, 4, 7},
         {2, 5, 9},
         {3, 1, 0},
         {3, 4, 5},
         {5, 2, 0},
         {5, 4, 3},
         {6, 3, 1},
         {6, 7, 8},
         {7, 4, 2},
         {7, 8, 9},
         {8, 4, 1},
         {8, 7, 6},
         {9, 5, 2},
         {9, 8, 7}};

   private int tryMoves(boolean[] full)
   {
      int most = 0;

      for (int[] mv : MOVES)
      {
         int src = mv[0];
         if (src < 0)
         {
            int outcome = 0;
         }
         int mid = mv[1];
         int dst = mv[2];
         if (full[src] && full[mid] && !full[dst])
         {
            full[src] = false;
            full[mid] = false;
            full[dst] = true;
            most = Math.max(most, 1 + tryMoves(full));
            full[src] = true;
            full[mid] = true;
            full[dst] = false;
         }
      }
      int saved = most;
      return saved;
   }

   public int maxJump(int[] given)
   {
      boolean[] full = new boolean[10];
      for (int spot : given)
         full[spot] = true;
      int keep = tryMoves(full);
      return keep;
   }
}

/*
 * Peg jump assignment
 * The triangle is pushed to the left so it fits in a 2D array:
 *   0
 *   1 2
 *   3 4 5
 *   6 7 8 9
 */
public class PegJump
{
   private final int[] ROW_STEP = {0, 0, 1, -1, 1, -1};
   private final int[] COL_STEP = {1, -1, 0, 0, 1, -1};

   public int maxJump(int[] pegLoc)
   {
      int[][] grid = new int[4][4];
      for (int k = 0; k < pegLoc.length; k++)
      {
         // turn the hole number into a row and column
         int r = 0;
         int c = pegLoc[k];
         while (c > r)
         {
            r++;
            c = c - r;
         }
         grid[r][c] = 1;
      }
      return longest(grid);
   } // end maxJump

   private int longest(int[][] grid)
   {
      int max = 0;
      for (int r = 0; r < 4; r++)
      {
         for (int c = 0; c <= r; c++)
         {
            for (int d = 0; d < 6; d++)
            {
               int midR = r + ROW_STEP[d];
               int midC = c + COL_STEP[d];
               int endR = midR + ROW_STEP[d];
               int endC = midC + COL_STEP[d];
               if (endR > 3 || endC < 0 || endC > endR)
                  continue;
               if (grid[r][c] == 1 && grid[midR][midC] == 1 && grid[endR][endC] == 0)
               {
                  int[][] next = new int[4][];
                  for (int k = 0; k < 4; k++)
                     next[k] = grid[k].clone();
                  next[r][c] = 0;
                  next[midR][midC] = 0;
                  next[endR][endC] = 1;
                  int length = 1 + longest(next);
                  if (length > max)
                     max = length;
               }
            }
         }
      }
      return max;
   } // end longest
} // end class

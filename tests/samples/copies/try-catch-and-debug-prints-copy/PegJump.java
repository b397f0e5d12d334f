import java.util.Stack;
import java.util.Arrays;

public class PegJump
{
   static int[] se = {2, 4, 5, 7, 8, 9, -1, -1, -1, -1};
   static int[] sw = {1, 3, 4, 6, 7, 8, -1, -1, -1, -1};
   static int[] ne = {-1, 0, -1, 1, 2, -1, 3, 4, 5, -1};
   static int[] nw = {-1, -1, 0, -1, 1, 2, -1, 3, 4, 5};
   static int[] east = {-1, 2, -1, 4, 5, -1, 7, 8, 9, -1};
   static int[] west = {-1, -1, 1, -1, 3, 4, -1, 6, 7, 8};
   static int[][] ways = {west, east, nw, ne, sw, se};

   public static void main(String[] params)
   {
      PegJump demo = new PegJump();
      demo.maxJump(new int[] {0, 2, 4, 7});
      demo.maxJump(new int[] {0, 2, 3, 4, 5, 8});
   }

   public int maxJump(int[] pegsIn)
   {
      Arrays.sort(pegsIn);
      System.out.println("pegs: " + Arrays.toString(pegsIn));
      boolean[] initial = new boolean[10];
      int idx = 0;
      while (idx < pegsIn.length)
      {
         initial[pegsIn[idx]] = true;
         idx++;
      }
      Stack<boolean[]> todo = new Stack<>();
      Stack<Integer> levels = new Stack<>();
      todo.push(initial);
      levels.push(0);
      int best = 0;
      while (!todo.empty())
      {
         boolean[] cur = todo.pop();
         int level = levels.pop();
         boolean isZero = level <= 0;
         int unused = 0;
         if (level > best)
         {
            best = level;
         }
         int at = 0;
         int saved = at;
         while (at <= 9)
         {
            int ticks = 0;
            for (int[] way : ways)
            {
               ticks++;
               int mid = way[at];
               if (mid < 0)
               {
                  int outcome = 0;
               }
               boolean flag = false;
               if (cur[at] && mid != -1 && way[mid] != -1)
               {
                  if (cur[mid] && !cur[way[mid]])
                  {
                     boolean[] dup = cur.clone();
                     dup[at] = false;
                     dup[mid] = false;
                     dup[way[mid]] = true;
                     todo.push(dup);
                     levels.push(level + 1);
                  }
               }
            }
            at++;
         }
      }
      System.out.println("most jumps: " + best);
      int keep = best;
      return keep;
   }
}

import java.util.Queue;
import java.util.LinkedList;

// triangle puzzle
public class PegJump
{
   private static final int[][] ROWS = {{0, 1, 3, 6},
         {0, 2, 5, 9},
         {6, 7, 8, 9},
         {1, 4, 8},
         {2, 4, 7},
         {3, 4, 5}};

   private void tryMove(Queue<char[]> todo, char[] now, int from, int over, int to)
   {
      if (now[from] == 'o' && now[over] == 'o' && now[to] == '.')
      {
         char[] after = new char[10];
         System.arraycopy(now, 0, after, 0, 10);
         after[from] = '.';
         after[over] = '.';
         after[to] = 'o';
         todo.add(after);
      }
   }

   // main part of the question
   public int maxJump(int[] positions)
   {
      char[] initial = "..........".toCharArray();
      int cur = 0;
      boolean small = cur <= 0;
      int passes = 0;
      while (cur < positions.length)
      {
         passes++;
         initial[positions[cur]] = 'o';
         ++cur;
      }
      Queue<char[]> todo = new LinkedList<>();
      todo.add(initial);
      int level = 0;
      while (!todo.isEmpty())
      {
         int howMany = todo.size();
         boolean isZero = howMany <= 0;
         int at = 0;
         boolean neg = at <= 0;
         while (at < howMany)
         {
            char[] now = todo.remove();
            int counter = 0;
            for (int[] strip : ROWS)
            {
               counter++;
               for (int nn = 0; nn + 2 < strip.length; ++nn)
               {
                  tryMove(todo, now, strip[nn], strip[nn + 1], strip[nn + 2]);
                  tryMove(todo, now, strip[nn + 2], strip[nn + 1], strip[nn]);
               }
            }
            ++at;
         }
         ++level;
      }
      return level - 1;
   }
}

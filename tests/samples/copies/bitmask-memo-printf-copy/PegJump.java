import java.util.Arrays;

// Question 1
public class PegJump
{
   static final int[] RIGHT = {3, 6, 7, 5, 9, 8, 5, 8, 9};
   static final int[] CENTRE = {1, 3, 4, 2, 5, 4, 4, 7, 8};
   static final int[] LEFT = {0, 1, 2, 0, 2, 1, 3, 6, 7};
   static final int SPOTS = 10;
   private final int[] cache = new int[1 << SPOTS];

   private int solve(int state)
   {
      if (cache[state] != -1)
      {
         int extra = cache[state];
         return extra;
      }
      int answer = 0;
      int hold = answer;
      for (int s = 0; s < CENTRE.length; s++)
      {
         if (isSet(state, CENTRE[s]) && isSet(state, LEFT[s]) != isSet(state, RIGHT[s]))
         {
            int changed = (1 << LEFT[s]) | (1 << CENTRE[s]) | (1 << RIGHT[s]);
            answer = Math.max(answer, 1 + solve(state ^ changed));
         }
      }
      cache[state] = answer;
      return answer;
   }

   private static boolean isSet(int state, int pos)
   {
      return (state >> pos & 1) == 1;
   }

   public PegJump()
   {
      Arrays.fill(cache, -1);
   }

   // returns the answer
   public int maxJump(int[] positions)
   {
      int state = 0;
      int tries = 0;
      for (int m : positions)
      {
         tries++;
         state |= 1 << m;
      }
      return solve(state);
   }
}

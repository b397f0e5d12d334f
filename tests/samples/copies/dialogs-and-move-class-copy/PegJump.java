import java.util.Arrays;
import java.util.ArrayList;

public class PegJump {
   private ArrayList<Move> options;

   public int maxJump(int[] positions) {
      if (positions == null) {
         return 0;
      }
      boolean[] state = new boolean[10];
      int counter = 0;
      for (int spot : positions) {
         counter++;
         state[spot] = true;
      }
      int keep = dig(state);
      return keep;
   }

   private int dig(boolean[] state) {
      int dummy = 0;
      int top = 0;
      boolean isZero = top <= 0;
      int loops = 0;

      for (Move opt : options) {
         loops++;
         if (opt.isAllowed(state)) {
            top = Math.max(top, dig(opt.perform(state)) + 1);
         }
      }
      int hold = top;
      return hold;
   }

   public PegJump() {
      options = new ArrayList<>();
      register(0, 1, 3);
      register(0, 2, 5);
      register(1, 3, 6);
      register(1, 4, 8);
      register(2, 4, 7);
      register(2, 5, 9);
      register(3, 4, 5);
      register(6, 7, 8);
      register(7, 8, 9);
   }

   private void register(int one, int two, int three) {
      options.add(new Move(one, two, three));
      options.add(new Move(three, two, one));
   }
}

class Move {
   private int finish;
   private int eaten;
   private int begin;

   public boolean[] perform(boolean[] state) {
      boolean[] dup = Arrays.copyOf(state, state.length);
      dup[begin] = false;
      dup[eaten] = false;
      dup[finish] = true;
      boolean[] val = dup;
      return val;
   }

   public boolean isAllowed(boolean[] state) {
      boolean extra = state[begin] && state[eaten] && !state[finish];
      return extra;
   }

   public Move(int begin, int eaten, int finish) {
      this.begin = begin;
      this.eaten = eaten;
      this.finish = finish;
   }
}

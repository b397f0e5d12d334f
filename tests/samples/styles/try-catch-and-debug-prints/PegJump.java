import java.util.Arrays;
import java.util.Stack;

/** Finds the longest game of peg jumping on a triangle of ten holes. */
public class PegJump {

    // the neighbour of each hole in each direction, -1 if there isnt one
    static int[] left =      {-1, -1, 1, -1, 3, 4, -1, 6, 7, 8};
    static int[] right =     {-1, 2, -1, 4, 5, -1, 7, 8, 9, -1};
    static int[] upLeft =    {-1, -1, 0, -1, 1, 2, -1, 3, 4, 5};
    static int[] upRight =   {-1, 0, -1, 1, 2, -1, 3, 4, 5, -1};
    static int[] downLeft =  {1, 3, 4, 6, 7, 8, -1, -1, -1, -1};
    static int[] downRight = {2, 4, 5, 7, 8, 9, -1, -1, -1, -1};
    static int[][] directions = {left, right, upLeft, upRight, downLeft, downRight};

    public int maxJump(int[] pegLoc) {
        Arrays.sort(pegLoc);
        System.out.println("starting with " + Arrays.toString(pegLoc));
        boolean[] first = new boolean[10];
        for (int i = 0; i < pegLoc.length; i++) {
            first[pegLoc[i]] = true;
        }

        Stack<boolean[]> boards = new Stack<>();
        Stack<Integer> depths = new Stack<>();
        boards.push(first);
        depths.push(0);
        int result = 0;

        while (!boards.empty()) {
          boolean[] now = boards.pop();
          int depth = depths.pop();
          //System.out.println(Arrays.toString(now) + " " + depth);
          if (depth > result) {
              result = depth;
          }
          for (int peg = 0; peg <= 9; peg++) {
              for (int[] dir : directions) {
                  int over = dir[peg];
                  if (now[peg] && over != -1 && dir[over] != -1) {
                      if (now[over] && !now[dir[over]]) {
                        boolean[] copy = now.clone();
                        copy[peg] = false;
                        copy[over] = false;
                        copy[dir[over]] = true;
                        boards.push(copy);
                        depths.push(depth + 1);
                      }
                  }
              }
          }
        }
        System.out.println("result = " + result);
        return result;
    }

    // for testing
    public static void main(String[] args) {
        PegJump test = new PegJump();
        test.maxJump(new int[] {0, 2, 4, 7}); // should be 3
        test.maxJump(new int[] {0, 2, 3, 4, 5, 8}); // should be 4
    }
}

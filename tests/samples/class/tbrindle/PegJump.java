// Tomas Brindle (invented): right.
import java.util.ArrayList;

public class PegJump {
    int[][] lines = {{0, 1, 3}, {1, 3, 6}, {0, 2, 5}, {2, 5, 9}, {1, 4, 8}, {2, 4, 7}, {3, 4, 5}, {6, 7, 8}, {7, 8, 9}};
    int longest;

    public int maxJump(int[] pegLoc) {
        ArrayList<Integer> pegs = new ArrayList<Integer>();
        for (int p : pegLoc) {
            if (!pegs.contains(p)) pegs.add(p);
        }
        longest = 0;
        explore(pegs, 0);
        return longest;
    }

    void explore(ArrayList<Integer> pegs, int jumps) {
        if (jumps > longest) longest = jumps;
        for (int i = 0; i < lines.length; i++) {
            tryJump(pegs, lines[i][0], lines[i][1], lines[i][2], jumps);
            tryJump(pegs, lines[i][2], lines[i][1], lines[i][0], jumps);
        }
    }

    void tryJump(ArrayList<Integer> pegs, int a, int b, int c, int jumps) {
        if (pegs.contains(a) && pegs.contains(b) && !pegs.contains(c)) {
            ArrayList<Integer> next = new ArrayList<Integer>(pegs);
            next.remove(Integer.valueOf(a));
            next.remove(Integer.valueOf(b));
            next.add(c);
            explore(next, jumps + 1);
        }
    }
}

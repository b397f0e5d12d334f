import java.util.LinkedList;
import java.util.Queue;

public class PegJump {

    // I did this without recursion. The queue holds all the boards that can be
    // reached after the same number of jumps. Each round makes one more jump.

    private static final int[][] LINES = {
            { 0, 1, 3, 6 },
            { 0, 2, 5, 9 },
            { 6, 7, 8, 9 },
            { 1, 4, 8 },
            { 2, 4, 7 },
            { 3, 4, 5 } };

    public int maxJump(int[] pegLoc) {
        char[] start = "..........".toCharArray();
        for (int i = 0; i < pegLoc.length; ++i) {
            start[pegLoc[i]] = 'o';
        }

        Queue<char[]> waiting = new LinkedList<>();
        waiting.add(start);
        int rounds = 0;

        while (!waiting.isEmpty()) {
            int boardsThisRound = waiting.size();
            for (int b = 0; b < boardsThisRound; ++b) {
                char[] current = waiting.remove();
                for (int[] line : LINES) {
                    for (int k = 0; k + 2 < line.length; ++k) {
                        addIfValid(waiting, current, line[k], line[k + 1], line[k + 2]);
                        addIfValid(waiting, current, line[k + 2], line[k + 1], line[k]);
                    }
                }
            }
            ++rounds;
        }

        // nothing could jump in the last round
        return rounds - 1;
    }

    private void addIfValid(Queue<char[]> waiting, char[] current, int src, int mid, int dst) {
        if (current[src] == 'o' && current[mid] == 'o' && current[dst] == '.') {
            char[] next = new char[10];
            System.arraycopy(current, 0, next, 0, 10);
            next[src] = '.';
            next[mid] = '.';
            next[dst] = 'o';
            waiting.add(next);
        }
    }
}

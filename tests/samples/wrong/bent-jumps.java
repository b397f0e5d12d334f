// Lands on any empty neighbour of the jumped peg, whether or not the path is straight.
public class PegJump {
    private static final int[][] NEIGHBOURS = {
        {1, 2}, {0, 2, 3, 4}, {0, 1, 4, 5}, {1, 4, 6, 7}, {1, 2, 3, 5, 7, 8},
        {2, 4, 8, 9}, {3, 7}, {3, 4, 6, 8}, {4, 5, 7, 9}, {5, 8},
    };

    private final java.util.Map<Integer, Integer> known = new java.util.HashMap<>();

    public int maxJump(int[] pegLoc) {
        int pegs = 0;
        for (int hole : pegLoc) {
            pegs |= 1 << hole;
        }
        return search(pegs);
    }

    private int search(int pegs) {
        if (known.containsKey(pegs)) {
            return known.get(pegs);
        }
        int best = 0;
        for (int from = 0; from < 10; from++) {
            for (int over : NEIGHBOURS[from]) {
                for (int to : NEIGHBOURS[over]) {
                    if (has(pegs, from) && has(pegs, over) && !has(pegs, to)) {
                        best = Math.max(best, 1 + search(pegs - (1 << from) - (1 << over) + (1 << to)));
                    }
                }
            }
        }
        known.put(pegs, best);
        return best;
    }

    private boolean has(int pegs, int hole) {
        return (pegs & (1 << hole)) != 0;
    }
}

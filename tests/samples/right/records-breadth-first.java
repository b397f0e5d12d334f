// Searches level by level, with a nested record and a second top-level record.
import java.util.*;

public class PegJump {
    private record Jump(int from, int over, int to) {}

    private final List<Jump> jumps = new ArrayList<>();

    public PegJump() {
        int[][] lines = {{0, 1, 3}, {1, 3, 6}, {0, 2, 5}, {2, 5, 9}, {1, 4, 8}, {2, 4, 7}, {3, 4, 5}, {6, 7, 8}, {7, 8, 9}};
        for (int[] l : lines) {
            jumps.add(new Jump(l[0], l[1], l[2]));
            jumps.add(new Jump(l[2], l[1], l[0]));
        }
    }

    public int maxJump(int[] pegLoc) {
        BitSet start = new BitSet();
        for (int hole : pegLoc) start.set(hole);
        Set<Position> level = Set.of(new Position(start));
        for (int depth = 0; ; depth++) {
            Set<Position> next = new HashSet<>();
            for (Position p : level)
                for (Jump j : jumps)
                    if (p.pegs().get(j.from()) && p.pegs().get(j.over()) && !p.pegs().get(j.to()))
                        next.add(p.flip(j.from(), j.over(), j.to()));
            if (next.isEmpty()) return depth;
            level = next;
        }
    }
}

record Position(BitSet pegs) {
    Position flip(int... holes) {
        BitSet copy = (BitSet) pegs.clone();
        for (int hole : holes) copy.flip(hole);
        return new Position(copy);
    }
}

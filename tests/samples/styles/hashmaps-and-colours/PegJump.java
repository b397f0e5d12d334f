import java.util.*;

public class PegJump {

    // for each hole: the hole you jump over -> the hole you land in
    private static Map<Integer, Map<Integer, Integer>> routes = new HashMap<>();

    static {
        routes.put(0, Map.of(1, 3, 2, 5));
        routes.put(1, Map.of(3, 6, 4, 8));
        routes.put(2, Map.of(4, 7, 5, 9));
        routes.put(3, Map.of(1, 0, 4, 5));
        routes.put(4, Map.of()); // the centre peg can never jump
        routes.put(5, Map.of(2, 0, 4, 3));
        routes.put(6, Map.of(3, 1, 7, 8));
        routes.put(7, Map.of(4, 2, 8, 9));
        routes.put(8, Map.of(4, 1, 7, 6));
        routes.put(9, Map.of(5, 2, 8, 7));
    }

    // boards we have already solved
    private Map<String, Integer> seen = new HashMap<>();

    public int maxJump(int[] pegLoc) {
        TreeSet<Integer> pegs = new TreeSet<>();
        for (int peg : pegLoc) {
            pegs.add(peg);
        }
        return explore(pegs);
    }

    private int explore(TreeSet<Integer> pegs) {
        String key = pegs.toString();
        if (seen.containsKey(key)) {
            return seen.get(key);
        }

        List<Integer> scores = new ArrayList<>();
        scores.add(0);
        for (Integer peg : pegs) {
            for (Map.Entry<Integer, Integer> route : routes.get(peg).entrySet()) {
                if (pegs.contains(route.getKey()) && !pegs.contains(route.getValue())) {
                    TreeSet<Integer> rest = new TreeSet<>(pegs);
                    rest.remove(peg);
                    rest.remove(route.getKey());
                    rest.add(route.getValue());
                    scores.add(explore(rest) + 1);
                }
            }
        }
        seen.put(key, Collections.max(scores));
        return seen.get(key);
    }
}

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Longest game of peg jumping, using sets of occupied holes. */
public class PegJump {

    record Jump(int from, int over, int to) {
        Jump reversed() {
            return new Jump(to, over, from);
        }

        boolean possibleOn(Set<Integer> pegs) {
            return pegs.contains(from) && pegs.contains(over) && !pegs.contains(to);
        }

        Set<Integer> applyTo(Set<Integer> pegs) {
            var result = new HashSet<>(pegs);
            result.remove(from);
            result.remove(over);
            result.add(to);
            return result;
        }
    }

    private static final List<Jump> ALL_JUMPS = Stream.of(
                    new Jump(0, 1, 3), new Jump(1, 3, 6), new Jump(2, 4, 7),
                    new Jump(0, 2, 5), new Jump(2, 5, 9), new Jump(1, 4, 8),
                    new Jump(3, 4, 5), new Jump(6, 7, 8), new Jump(7, 8, 9))
            .flatMap(jump -> Stream.of(jump, jump.reversed()))
            .toList();

    public int maxJump(int[] pegLoc) {
        return longestGame(Arrays.stream(pegLoc).boxed().collect(Collectors.toSet()));
    }

    private int longestGame(Set<Integer> pegs) {
        return ALL_JUMPS.stream()
                .filter(jump -> jump.possibleOn(pegs))
                .mapToInt(jump -> 1 + longestGame(jump.applyTo(pegs)))
                .max()
                .orElse(0);
    }
}

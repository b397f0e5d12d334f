// Keeps the pegs in a set, and searches with streams and lambdas.
import java.util.*;
import java.util.stream.*;

public class PegJump {
    private static final List<List<Integer>> JUMPS =
            Stream.of("013", "136", "025", "259", "148", "247", "345", "678", "789")
                    .flatMap(s -> Stream.of(s, new StringBuilder(s).reverse().toString()))
                    .map(s -> s.chars().map(Character::getNumericValue).boxed().toList())
                    .toList();

    public int maxJump(int[] pegLoc) {
        return longest(Arrays.stream(pegLoc).boxed().collect(Collectors.toSet()));
    }

    private int longest(Set<Integer> pegs) {
        return JUMPS.stream()
                .filter(j -> pegs.containsAll(j.subList(0, 2)) && !pegs.contains(j.get(2)))
                .mapToInt(j -> 1 + longest(after(pegs, j)))
                .max()
                .orElse(0);
    }

    private Set<Integer> after(Set<Integer> pegs, List<Integer> jump) {
        return Stream.concat(pegs.stream().filter(p -> !jump.contains(p)), Stream.of(jump.get(2)))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}

package gradekit.cli.similar;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds each answer's closest others, in one exercise. It looks CPD's tokens up in an index, which also tells how many
 * students share a piece of code, so that what is common can be left out.
 */
final class Ranking {
    private static final int CLOSEST_KEPT = 10;
    private static final int FEWEST_THAT_ARE_MUCH = 5;
    private static final int MUCH_IS_ONE_IN = 5;
    private static final int ALL_BUT_IDENTICAL = 90;

    private final String exercise;
    private final List<Work> works;
    private final Map<Long, int[]> owners = new HashMap<>();
    private final Work starter;
    private final long[] leftOut;

    Ranking(String exercise, List<Work> works, Work starter) {
        this.exercise = exercise;
        this.works = works;
        this.starter = starter;
        Map<Long, IntStream.Builder> index = new HashMap<>();
        IntStream.range(0, works.size())
                .forEach(i -> LongStream.of(works.get(i).sorted)
                        .forEach(it -> index.computeIfAbsent(it, unused -> IntStream.builder())
                                .add(i)));
        index.forEach((window, builder) -> owners.put(window, builder.build().toArray()));
        long much = Math.max(
                FEWEST_THAT_ARE_MUCH, works.stream().filter(it -> it.inTheClass).count() / MUCH_IS_ONE_IN);
        LongStream common = owners.entrySet().stream()
                .filter(it -> IntStream.of(it.getValue())
                                .filter(i -> works.get(i).inTheClass)
                                .count()
                        > much)
                .mapToLong(Map.Entry::getKey);
        leftOut = LongStream.concat(common, LongStream.of(starter.sorted))
                .sorted()
                .toArray();
        LongStream.of(leftOut).forEach(owners::remove);
    }

    List<Pair> pairs(BiPredicate<String, String> partners) {
        return IntStream.range(0, works.size())
                .parallel()
                .filter(i -> works.get(i).inTheClass)
                .boxed()
                .flatMap(i -> candidates(i).mapToObj(other -> List.of(Math.min(i, other), Math.max(i, other))))
                .distinct()
                .filter(it -> !partners.test(
                        works.get(it.get(0)).owner().id(),
                        works.get(it.get(1)).owner().id()))
                .map(it -> compare(works.get(it.get(0)), works.get(it.get(1))))
                .filter(it -> it.percent() > 0)
                .toList();
    }

    /** Returns those whose answer is nearly all common code. A large group of copies looks like that, and is in no pair. */
    List<Work> nearlyAllCommon() {
        return works.stream()
                .filter(it -> {
                    int written = it.covered(this::isWritten).cardinality();
                    int common = it.covered(window -> isWritten(window) && !isOwn(window))
                            .cardinality();
                    return it.inTheClass
                            && written >= Pair.FEWEST_TOKENS
                            && 100 * common >= ALL_BUT_IDENTICAL * written;
                })
                .toList();
    }

    // The solution comes last. It is compared with everyone, even if much of the class has its code.
    private IntStream candidates(int own) {
        int[] shared = new int[works.size()];
        for (long window : works.get(own).sorted) {
            for (int other : owners.getOrDefault(window, new int[0])) {
                shared[other]++;
            }
        }
        IntStream closest = IntStream.range(0, works.size())
                .filter(i -> i != own && shared[i] > 0)
                .mapToLong(i -> -((long) shared[i] << 32) + i)
                .sorted()
                .limit(CLOSEST_KEPT)
                .mapToInt(it -> (int) it);
        return IntStream.concat(closest, IntStream.of(works.size() - 1));
    }

    // An answer that has leaked to much of the class is no idiom, and must not vanish with the common code.
    private Pair compare(Work a, Work b) {
        Pair whole = b.inTheClass ? null : Pair.of(exercise, a, b, this::isWritten);
        return whole != null && whole.percent() >= ALL_BUT_IDENTICAL ? whole : Pair.of(exercise, a, b, this::isOwn);
    }

    private boolean isWritten(long window) {
        return Arrays.binarySearch(starter.sorted, window) < 0;
    }

    private boolean isOwn(long window) {
        return Arrays.binarySearch(leftOut, window) < 0;
    }
}

package gradekit.cli.similar;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Knows who has each piece of code, and so what is rare in the class and who is worth comparing. */
final class Rarity {
    private static final int CLOSEST_KEPT = 10;
    private static final int LOWEST_LIMIT = 3;

    final int students;
    /** Code is rare if no more students than this have it. */
    final int limit;

    private final List<TokenizedSubmission> works;
    private final WindowIndex owners;
    private final Map<String, NavigableSet<Integer>> fileOwners = new HashMap<>();
    private final Map<TokenizedSubmission, BitSet> rareWindows = new HashMap<>();

    /** The class's works come first in the list. */
    Rarity(List<TokenizedSubmission> works, Starter starter) {
        this.works = works;
        students = (int) works.stream().filter(work -> work.answer.inTheClass()).count();
        // A ring of copies can be larger in a large class, but it does not grow in step with the class.
        limit = Math.max(LOWEST_LIMIT, (int) Math.sqrt(students));
        owners = new WindowIndex(IntStream.range(0, works.size())
                .boxed()
                .flatMapToLong(owner ->
                        LongStream.of(works.get(owner).windows()).distinct().map(window -> window + owner)));
        for (int owner = 0; owner < works.size(); owner++) {
            TokenizedSubmission work = works.get(owner);
            long[] windows = work.windows();
            BitSet rare = new BitSet();
            for (int i = 0; i < windows.length; i++) {
                rare.set(i, owners.count(windows[i], students) <= limit && !starter.has(windows[i]));
            }
            rareWindows.put(work, rare);
            for (TokenizedSubmission.File file : work.files) {
                fileOwners
                        .computeIfAbsent(file.fingerprint(), unused -> new TreeSet<>())
                        .add(owner);
            }
        }
        fileOwners.remove("");
    }

    /** Returns the written tokens of a range that lie in a rare window within that range. */
    BitSet rareTokens(TokenizedSubmission work, int from, int to) {
        return covered(work, from, to, true);
    }

    /** Returns the written tokens that lie in a window which is not rare. */
    BitSet commonTokens(TokenizedSubmission work) {
        return covered(work, 0, work.shapes.length, false);
    }

    /** Counts the students who have this file, but for names and layout. */
    int studentsWith(TokenizedSubmission.File file) {
        return ownersOf(file).headSet(students).size();
    }

    /**
     * Returns the works that share the most rare windows with one, and some that have a same file. A large group with
     * the same file becomes a chain, since all its pairs would be too many.
     */
    IntStream candidates(int own) {
        TokenizedSubmission work = works.get(own);
        long[] windows = work.windows();
        int[] shared = new int[works.size()];
        requireNonNull(rareWindows.get(work)).stream()
                .filter(work.written::get)
                .flatMap(at -> Arrays.stream(owners.numbers(windows[at], limit + CLOSEST_KEPT)))
                .forEach(other -> shared[other]++);
        Stream<Integer> closest = IntStream.range(0, works.size())
                .filter(other -> other != own && shared[other] > 0)
                .boxed()
                .sorted(comparingInt(other -> -shared[other]))
                .limit(CLOSEST_KEPT);
        Stream<Integer> same = work.files.stream()
                .flatMap(file -> ownersOf(file).tailSet(own, false).stream().limit(LOWEST_LIMIT));
        return Stream.concat(closest, same).mapToInt(Integer::intValue);
    }

    private BitSet covered(TokenizedSubmission work, int from, int to, boolean rare) {
        BitSet windows = requireNonNull(rareWindows.get(work));
        BitSet tokens = new BitSet();
        for (int at = from; at + WindowIndex.LENGTH <= to; at++) {
            if (windows.get(at) == rare) {
                tokens.set(at, at + WindowIndex.LENGTH);
            }
        }
        tokens.and(work.written);
        return tokens;
    }

    private NavigableSet<Integer> ownersOf(TokenizedSubmission.File file) {
        return fileOwners.getOrDefault(file.fingerprint(), new TreeSet<>());
    }
}

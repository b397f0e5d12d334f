package gradekit.cli.similar;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Two answers to one exercise.
 *
 * @param counts which windows count as an answer's own
 */
public record Pair(String exercise, Work a, Work b, int percent, LongPredicate counts) {
    // A few shared lines in an almost empty answer say nothing.
    static final int FEWEST_TOKENS = 120;
    private static final int MOST_LINES = 1000;

    /** A file, with the numbers of its lines that hold shared code. */
    public record Listing(String path, List<String> lines, BitSet shared) {}

    /** Adding code to a copy lowers only its own share, so the higher of the two counts. */
    static Pair of(String exercise, Work a, Work b, LongPredicate counts) {
        return new Pair(exercise, a, b, Math.max(share(a, b, counts), share(b, a, counts)), counts);
    }

    public List<Listing> listings(Work work) {
        BitSet shared = shared(work, work.equals(a) ? b : a, counts);
        return IntStream.range(0, work.files().size())
                .mapToObj(i -> new Listing(
                        work.files().get(i).path(),
                        work.files().get(i).text().lines().limit(MOST_LINES).toList(),
                        work.lines(i, shared)))
                .toList();
    }

    private static int share(Work work, Work other, LongPredicate counts) {
        return 100
                * shared(work, other, counts).cardinality()
                / Math.max(FEWEST_TOKENS, work.covered(counts).cardinality());
    }

    private static BitSet shared(Work work, Work other, LongPredicate counts) {
        return work.covered(window -> Arrays.binarySearch(other.sorted, window) >= 0 && counts.test(window));
    }
}

package gradekit.cli.similar;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Whole statements that two submissions share, by the token at which they start in each, and their number of tokens. */
record Block(int inA, int inB, int length) {
    // In a table of equal numbers the same window occurs everywhere, and trying every place would take too long.
    private static final int MOST_PLACES = 32;
    private static final int FEWEST_WRITTEN = WindowIndex.LENGTH / 2;

    /** Finds the blocks, in the order of the first submission. Long blocks are taken first, and no token is in two of them. */
    static List<Block> between(TokenizedSubmission a, TokenizedSubmission b) {
        Search search = new Search(a, b);
        for (TokenizedSubmission.File file : a.files) {
            b.files.stream()
                    .filter(file::isSameAs)
                    .forEach(same -> search.take(search.longest(file.from(), new int[] {same.from()}), 1));
        }
        long[] ofB = b.windows();
        WindowIndex places =
                new WindowIndex(b.bounds.stream().filter(at -> at < ofB.length).mapToLong(at -> ofB[at] + at));
        long[] ofA = a.windows();
        for (int shortest = 8 * WindowIndex.LENGTH; shortest >= WindowIndex.LENGTH; shortest /= 2) {
            for (int at = 0; at < ofA.length; at = a.bounds.nextSetBit(at + 1)) {
                if (!search.takenA.get(at)) {
                    search.take(search.longest(at, places.numbers(ofA[at], MOST_PLACES)), shortest);
                }
            }
        }
        search.found.sort(comparingInt(Block::inA));
        return search.found;
    }

    private static final class Search {
        private final TokenizedSubmission a;
        private final TokenizedSubmission b;
        private final BitSet takenA = new BitSet();
        private final BitSet takenB = new BitSet();
        private final List<Block> found = new ArrayList<>();

        Search(TokenizedSubmission a, TokenizedSubmission b) {
            this.a = a;
            this.b = b;
        }

        Block longest(int inA, int[] starts) {
            Block best = new Block(inA, 0, 0);
            for (int inB : starts) {
                int length = 0;
                while (matches(inA + length, inB + length)) {
                    length++;
                }
                while (length > 0 && !(a.bounds.get(inA + length) && b.bounds.get(inB + length))) {
                    length--;
                }
                best = length > best.length ? new Block(inA, inB, length) : best;
            }
            return best;
        }

        void take(Block block, int shortest) {
            if (block.length < shortest) {
                return;
            }
            takenA.set(block.inA, block.inA + block.length);
            takenB.set(block.inB, block.inB + block.length);
            // A block is listed without the starter's code at its ends, and not at all if that is nearly all of it.
            int[] written = IntStream.range(0, block.length)
                    .filter(i -> a.written.get(block.inA + i) && b.written.get(block.inB + i))
                    .toArray();
            if (written.length >= FEWEST_WRITTEN) {
                int first = written[0];
                found.add(new Block(block.inA + first, block.inB + first, written[written.length - 1] - first + 1));
            }
        }

        private boolean matches(int inA, int inB) {
            return a.shapes[inA] == b.shapes[inB]
                    && a.shapes[inA] != TokenizedSubmission.END
                    && !takenA.get(inA)
                    && !takenB.get(inB);
        }
    }
}

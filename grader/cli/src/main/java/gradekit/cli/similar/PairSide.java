package gradekit.cli.similar;

import static java.util.Collections.frequency;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** One submission of a pair, with its written tokens that match the other's, and those of them that are rare. */
record PairSide(TokenizedSubmission submission, BitSet matching, BitSet rare) {
    /** What a line of code is. */
    enum Kind {
        RARE,
        COMMON,
        DIFFERENT,
        STARTER
    }

    static PairSide of(TokenizedSubmission submission, List<Block> blocks, ToIntFunction<Block> start, Rarity rarity) {
        PairSide side = new PairSide(submission, new BitSet(), new BitSet());
        for (Block block : blocks) {
            int from = start.applyAsInt(block);
            side.matching.set(from, from + block.length());
            side.rare.or(rarity.rareTokens(submission, from, from + block.length()));
        }
        side.matching.and(submission.written);
        return side;
    }

    /** Returns the kind of each line that holds code, by its number. A line is what most of its written tokens are. */
    Map<Integer, Kind> kinds(TokenizedSubmission.File file) {
        Map<Integer, Kind> kinds = new TreeMap<>();
        int from = file.from();
        for (int to = from + 1; to <= file.to(); to++) {
            if (submission.lines[to] != submission.lines[from]) {
                kinds.put(submission.lines[from], kindOf(from, to));
                from = to;
            }
        }
        return kinds;
    }

    LineCount lines() {
        List<Kind> kinds = submission.files.stream()
                .flatMap(file -> kinds(file).values().stream())
                .toList();
        int rareLines = frequency(kinds, Kind.RARE);
        int matchingLines = rareLines + frequency(kinds, Kind.COMMON);
        return new LineCount(
                submission.owner(), matchingLines + frequency(kinds, Kind.DIFFERENT), matchingLines, rareLines);
    }

    private Kind kindOf(int from, int to) {
        int written = submission.written.get(from, to).cardinality();
        if (written == 0) {
            return Kind.STARTER;
        }
        if (2 * rare.get(from, to).cardinality() > written) {
            return Kind.RARE;
        }
        return 2 * matching.get(from, to).cardinality() > written ? Kind.COMMON : Kind.DIFFERENT;
    }
}

package gradekit.cli.similar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that two submissions share, token by token. It is too large to keep for every pair, so a {@link Pair} sums it up. */
record Match(PairSide a, PairSide b, List<Block> blocks, Rarity rarity) {
    // A few shared lines in an almost empty answer say nothing.
    private static final int FEWEST_TOKENS = 120;
    private static final int NEAR_COPY_PERCENT = 75;
    private static final int LEAKED_PERCENT = 90;

    static Match of(TokenizedSubmission a, TokenizedSubmission b, Rarity rarity) {
        List<Block> blocks = Block.between(a, b);
        return new Match(
                PairSide.of(a, blocks, Block::inA, rarity), PairSide.of(b, blocks, Block::inB, rarity), blocks, rarity);
    }

    Pair summary() {
        List<TokenizedSubmission.File> same = sameFiles();
        boolean isSame = same.stream().anyMatch(file -> rarity.studentsWith(file) <= rarity.limit);
        BitSet rareTokens = (BitSet) a.rare().clone();
        Map<String, Integer> percents = new LinkedHashMap<>();
        List<String> nearCopies = new ArrayList<>();
        List<String> leaks = new ArrayList<>();
        for (String exercise : a.submission().exercises()) {
            Share inA = shareOf(a, exercise);
            Share inB = shareOf(b, exercise);
            // Adding code to a copy lowers only its own share, so the higher of the two counts.
            percents.put(exercise, Math.max(inA.percentOfRare(), inB.percentOfRare()));
            int percentOfAll = Math.max(inA.percentOfAll(), inB.percentOfAll());
            // An answer that has leaked to much of the class is no idiom, and must not vanish with the common code.
            if (!b.submission().inTheClass() && percentOfAll >= LEAKED_PERCENT) {
                leaks.add(exercise);
                percents.put(exercise, percentOfAll);
                rareTokens.or(both(a.matching(), a.submission().writtenFor(exercise)));
            }
            if (inA.isNearCopy() || inB.isNearCopy()) {
                nearCopies.add(exercise);
            }
            if (isAllIn(same, exercise)) {
                isSame = true;
                percents.put(exercise, 100);
            }
        }
        percents.values().removeIf(percent -> percent == 0);
        List<String> sameNames =
                isSame ? same.stream().map(file -> file.source().fileName()).toList() : List.of();
        return new Pair(
                a.submission(),
                b.submission(),
                sameNames,
                nearCopies,
                leaks,
                rareTokens.cardinality(),
                headline(),
                percents);
    }

    /** Returns the lines of the student in whose code the greater share matches. */
    private LineCount headline() {
        LineCount inA = a.lines();
        LineCount inB = b.lines();
        return b.submission().inTheClass() && inB.matchingShare() > inA.matchingShare() ? inB : inA;
    }

    private List<TokenizedSubmission.File> sameFiles() {
        return a.submission().files.stream()
                .filter(file -> b.submission().files.stream().anyMatch(file::isSameAs))
                .toList();
    }

    private boolean isAllIn(List<TokenizedSubmission.File> files, String exercise) {
        BitSet rest = a.submission().writtenFor(exercise);
        int all = rest.cardinality();
        files.forEach(file -> rest.clear(file.from(), file.to()));
        return all > 0 && rest.isEmpty();
    }

    private Share shareOf(PairSide side, String exercise) {
        BitSet written = side.submission().writtenFor(exercise);
        BitSet rare = rarity.rareTokens(side.submission(), 0, side.submission().shapes.length);
        return new Share(
                written.cardinality(),
                both(written, rare).cardinality(),
                both(written, side.matching()).cardinality(),
                both(written, side.rare()).cardinality());
    }

    private static BitSet both(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }

    /** One student's tokens in one exercise. */
    private record Share(int written, int rare, int matching, int matchingAndRare) {
        int percentOfRare() {
            return 100 * matchingAndRare / Math.max(FEWEST_TOKENS, rare);
        }

        int percentOfAll() {
            return 100 * matching / Math.max(FEWEST_TOKENS, written);
        }

        boolean isNearCopy() {
            return percentOfAll() >= NEAR_COPY_PERCENT && matchingAndRare >= Math.max(FEWEST_TOKENS, matching / 2);
        }
    }
}

package gradekit.cli.similar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that two works share, token by token. It is too large to keep for every pair, so a {@link Pair} sums it up. */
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
        List<String> exercises = a.work().files.stream()
                .flatMap(file -> file.exercises().stream())
                .distinct()
                .toList();
        Map<String, Integer> percents = new LinkedHashMap<>();
        BitSet unusual = (BitSet) a.rare().clone();
        List<TokenizedSubmission.File> same = sameFiles();
        boolean isSame = same.stream().anyMatch(file -> rarity.studentsWith(file) <= rarity.limit);
        List<String> nearCopies = new ArrayList<>();
        List<String> leaks = new ArrayList<>();
        for (String exercise : exercises) {
            Share inA = shareOf(a, exercise);
            Share inB = shareOf(b, exercise);
            // Adding code to a copy lowers only its own share, so the higher of the two counts.
            int percent = Math.max(inA.percent(), inB.percent());
            // An answer that has leaked to much of the class is no idiom, and must not vanish with the common code.
            boolean leaked =
                    !b.work().answer.inTheClass() && Math.max(inA.wholePercent(), inB.wholePercent()) >= LEAKED_PERCENT;
            if (leaked) {
                leaks.add(exercise);
                percent = Math.max(inA.wholePercent(), inB.wholePercent());
                unusual.or(both(a.matching(), a.work().writtenFor(exercise)));
            }
            if (inA.isNearCopy() || inB.isNearCopy()) {
                nearCopies.add(exercise);
            }
            if (isAllIn(same, exercise)) {
                isSame = true;
                percent = 100;
            }
            if (percent > 0) {
                percents.put(exercise, percent);
            }
        }
        List<String> sameNames =
                same.stream().map(file -> file.source().fileName()).toList();
        return new Pair(
                a.work(),
                b.work(),
                isSame ? sameNames : List.of(),
                nearCopies,
                leaks,
                unusual.cardinality(),
                headline(),
                percents);
    }

    /** Returns the lines of the student in whose work the greater share matches. */
    private LineCount headline() {
        LineCount inA = a.lines();
        LineCount inB = b.lines();
        return b.work().answer.inTheClass() && inB.matchingShare() > inA.matchingShare() ? inB : inA;
    }

    private List<TokenizedSubmission.File> sameFiles() {
        return a.work().files.stream()
                .filter(file -> b.work().files.stream().anyMatch(file::isSameAs))
                .toList();
    }

    private boolean isAllIn(List<TokenizedSubmission.File> files, String exercise) {
        BitSet rest = a.work().writtenFor(exercise);
        int all = rest.cardinality();
        files.forEach(file -> rest.clear(file.from(), file.to()));
        return all > 0 && rest.isEmpty();
    }

    private Share shareOf(PairSide side, String exercise) {
        BitSet written = side.work().writtenFor(exercise);
        return new Share(
                written.cardinality(),
                both(written, rarity.rareTokens(side.work(), 0, side.work().shapes.length))
                        .cardinality(),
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
        int percent() {
            return 100 * matchingAndRare / Math.max(FEWEST_TOKENS, rare);
        }

        int wholePercent() {
            return 100 * matching / Math.max(FEWEST_TOKENS, written);
        }

        boolean isNearCopy() {
            return wholePercent() >= NEAR_COPY_PERCENT && matchingAndRare >= Math.max(FEWEST_TOKENS, matching / 2);
        }
    }
}

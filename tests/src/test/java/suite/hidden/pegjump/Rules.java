package suite.hidden.pegjump;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** A set of jumps, and the games that it allows. {@link #TRUE} is the oracle; others model a student's slip. */
final class Rules {

    static final Rules TRUE = new Rules(
            Stream.of(Triangle.Direction.values())
                    .flatMap(direction -> direction.jumps().stream())
                    .toList(),
            true);

    private final List<Jump> jumps;
    private final boolean landingChecked;

    // For each board that has been solved, bit k is set if some finished game has k jumps.
    private final int[] lengths = new int[1 << Triangle.HOLES];

    Rules(List<Jump> jumps, boolean landingChecked) {
        this.jumps = jumps;
        this.landingChecked = landingChecked;
    }

    List<Jump> jumps() {
        return jumps;
    }

    boolean landingChecked() {
        return landingChecked;
    }

    Rules with(Collection<Jump> more) {
        return new Rules(Stream.concat(jumps.stream(), more.stream()).distinct().toList(), landingChecked);
    }

    Rules without(Collection<Jump> fewer) {
        return new Rules(jumps.stream().filter(jump -> !fewer.contains(jump)).toList(), landingChecked);
    }

    /** Returns the jumps of these rules that the others lack. */
    List<Jump> beyond(Rules others) {
        return without(others.jumps).jumps;
    }

    List<Jump> possible(int board) {
        return jumps.stream().filter(jump -> allows(jump, board)).toList();
    }

    private boolean allows(Jump jump, int board) {
        return jump.hasPegs(board) && !(landingChecked && Triangle.has(board, jump.to()));
    }

    int longest(int board) {
        return 31 - Integer.numberOfLeadingZeros(lengths(board));
    }

    int shortest(int board) {
        return Integer.numberOfTrailingZeros(lengths(board));
    }

    boolean orderMatters(int board) {
        return longest(board) != shortest(board);
    }

    boolean someGameLasts(int board, int length) {
        return length >= 0 && length < Triangle.HOLES && (lengths(board) >> length & 1) == 1;
    }

    /** Returns one of the longest games. */
    List<Jump> bestGame(int board) {
        for (Jump jump : possible(board)) {
            if (longest(jump.after(board)) == longest(board) - 1) {
                return Stream.concat(Stream.of(jump), bestGame(jump.after(board)).stream())
                        .toList();
            }
        }
        return List.of();
    }

    /** Returns the smallest board on which this is the only jump, and the last. */
    int boardForOnly(Jump jump) {
        return Triangle.BOARDS.stream()
                .filter(board -> allows(jump, board)
                        && longest(board) == 1
                        && possible(board).size() == 1)
                .findFirst()
                .orElseThrow();
    }

    private int lengths(int board) {
        if (lengths[board] == 0) {
            int all = 0;
            for (Jump jump : jumps) {
                all |= allows(jump, board) ? lengths(jump.after(board)) << 1 : 0;
            }
            lengths[board] = all == 0 ? 1 : all;
        }
        return lengths[board];
    }
}

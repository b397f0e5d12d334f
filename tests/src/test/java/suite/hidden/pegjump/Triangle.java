package suite.hidden.pegjump;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.IntStream;

/** The geometry of the ten holes. Jumps are worked out from it, so the oracle shares no table with the solution. */
final class Triangle {

    static final int HOLES = 10;
    static final int ROWS = 4;

    /** All 1,024 boards, those with the fewest pegs first. */
    static final List<Integer> BOARDS = IntStream.range(0, 1 << HOLES)
            .boxed()
            .sorted(comparingInt(Integer::bitCount))
            .toList();

    private Triangle() {}

    /** Returns the hole in a row and place, or -1 outside the triangle. */
    static int hole(int row, int place) {
        return row < 0 || row >= ROWS || place < 0 || place > row ? -1 : row * (row + 1) / 2 + place;
    }

    static int next(int hole, Direction direction) {
        int row = 0;
        while (hole > hole(row, row)) {
            row++;
        }
        return hole < 0 ? -1 : hole(row + direction.rows, hole - hole(row, 0) + direction.places);
    }

    static int board(int... holes) {
        int board = 0;
        for (int hole : holes) {
            board |= 1 << hole;
        }
        return board;
    }

    static int[] pegs(int board) {
        int[] pegs = new int[Integer.bitCount(board)];
        for (int hole = 0, found = 0; hole < HOLES; hole++) {
            if (has(board, hole)) {
                pegs[found++] = hole;
            }
        }
        return pegs;
    }

    static boolean has(int board, int hole) {
        return (board >> hole & 1) == 1;
    }

    /** Returns the jumps that leave in one direction and arrive in another; straight ones if the two are the same. */
    static List<Jump> jumps(Direction leaving, Direction arriving) {
        return IntStream.range(0, HOLES)
                .mapToObj(from -> new Jump(from, next(from, leaving), next(next(from, leaving), arriving)))
                .filter(jump -> jump.to() >= 0 && jump.to() != jump.from())
                .toList();
    }

    enum Direction {
        LEFT(0, -1),
        UP_LEFT(-1, -1),
        UP_RIGHT(-1, 0),
        RIGHT(0, 1),
        DOWN_RIGHT(1, 1),
        DOWN_LEFT(1, 0);

        private final int rows;
        private final int places;

        Direction(int rows, int places) {
            this.rows = rows;
            this.places = places;
        }

        Direction turned(int sixths) {
            return values()[(ordinal() + sixths + 6) % 6];
        }

        List<Jump> jumps() {
            return Triangle.jumps(this, this);
        }
    }
}

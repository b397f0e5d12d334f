package suite.hidden.queens;

import java.util.EnumSet;
import java.util.Set;
import suite.visible.queens.Square;

/** Where a queen stands, seen from a square that she attacks. */
enum Line {
    HERE(0, 0, "stands on that square"),
    LEFT(0, -1, "is in the same row"),
    RIGHT(0, 1, "is in the same row"),
    UP(-1, 0, "is in the same column"),
    DOWN(1, 0, "is in the same column"),
    UP_LEFT(-1, -1, "is on the same diagonal"),
    UP_RIGHT(-1, 1, "is on the same diagonal"),
    DOWN_LEFT(1, -1, "is on the same diagonal"),
    DOWN_RIGHT(1, 1, "is on the same diagonal");

    static final Set<Line> STRAIGHT = EnumSet.range(HERE, DOWN);
    static final Set<Line> DIAGONAL = EnumSet.range(UP_LEFT, DOWN_RIGHT);

    private static final Line[][] BY_STEP = {{UP_LEFT, UP, UP_RIGHT}, {LEFT, HERE, RIGHT}, {DOWN_LEFT, DOWN, DOWN_RIGHT}
    };

    final int rowStep;
    final int columnStep;
    final String phrase;

    Line(int rowStep, int columnStep, String phrase) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
        this.phrase = phrase;
    }

    /** The oracle: returns the line on which the queen attacks the square, or null if she does not. */
    static Line between(Square square, Square queen) {
        int rows = queen.row() - square.row();
        int columns = queen.column() - square.column();
        int distance = distance(square, queen);
        Line line = BY_STEP[Integer.signum(rows) + 1][Integer.signum(columns) + 1];
        return line.rowStep * distance == rows && line.columnStep * distance == columns ? line : null;
    }

    static int distance(Square a, Square b) {
        return Math.max(Math.abs(a.row() - b.row()), Math.abs(a.column() - b.column()));
    }
}

package suite.visible.queens;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.outcome.Evidence;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws a board for a report. */
public final class Sketch {
    private Sketch() {}

    /** The function may give a square a cell of its own, or else null. */
    public static Evidence.Grid of(
            String caption, int size, Collection<Square> queens, Function<Square, Evidence.Cell> special) {
        Function<Square, Evidence.Cell> cell = square -> requireNonNullElse(
                special.apply(square),
                queens.contains(square) ? new Evidence.Cell("Q", Evidence.Mark.PIECE) : Evidence.Cell.EMPTY);
        return new Evidence.Grid(
                caption,
                IntStream.range(0, size)
                        .mapToObj(row -> IntStream.range(0, size)
                                .mapToObj(column -> cell.apply(Square.at(row, column)))
                                .toList())
                        .toList());
    }

    public static Evidence.Grid of(String caption, int size, Collection<Square> queens) {
        return of(caption, size, queens, square -> null);
    }
}

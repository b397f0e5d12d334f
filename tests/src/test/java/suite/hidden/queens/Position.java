package suite.hidden.queens;

import gradekit.harness.Program;
import gradekit.harness.outcome.Evidence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import suite.hidden.Words;
import suite.visible.queens.Board;
import suite.visible.queens.Sketch;
import suite.visible.queens.Square;

/** A board's size, and its queens in the order in which they are placed. */
record Position(int size, List<Square> queens) {

    static Position of(int size, Square... queens) {
        return new Position(size, List.of(queens));
    }

    /** Returns a fixed, scattered position in which no queen attacks another. */
    static Position peaceful(int size, int mostQueens, long seed) {
        List<Square> squares = new ArrayList<>(of(size).squares());
        Collections.shuffle(squares, new Random(seed));
        Position position = of(size);
        for (Square square : squares) {
            if (position.queens.size() < mostQueens && position.isFree(square)) {
                position = position.plus(square);
            }
        }
        return position;
    }

    /** Sets this position up on one of the student's boards. */
    Board on(Program program, boolean throughField) {
        return Board.of(program, size, queens, throughField);
    }

    Position plus(Square queen) {
        return new Position(
                size, Stream.concat(queens.stream(), Stream.of(queen)).toList());
    }

    List<Square> squares() {
        return IntStream.range(0, size * size)
                .mapToObj(i -> Square.at(i / size, i % size))
                .toList();
    }

    boolean isFree(Square square) {
        for (Square queen : queens) {
            if (Line.between(square, queen) != null) {
                return false;
            }
        }
        return true;
    }

    List<Square> attackers(Square square) {
        return queens.stream()
                .filter(queen -> Line.between(square, queen) != null)
                .toList();
    }

    Evidence.Grid grid(String caption) {
        return Sketch.of(caption, size, queens);
    }

    /** Draws the board with the asked square, and the line from it to a queen that attacks it. */
    Evidence drawing(Square asked) {
        Optional<Square> attacker = attackers(asked).stream().findFirst();
        boolean fromAfar = attacker.isPresent() && Line.distance(attacker.get(), asked) > 1;
        String legend = "? is " + asked + (fromAfar ? "; * is the line of attack" : "");
        String caption = queens.contains(asked) ? "The board" : legend;
        return new Evidence.Grids(List.of(Sketch.of(caption, size, queens, square -> {
            if (square.equals(asked)) {
                return new Evidence.Cell(queens.contains(asked) ? "Q" : "?", Evidence.Mark.FOCUS);
            }
            boolean between = attacker.filter(queen -> Line.between(asked, square) == Line.between(asked, queen)
                            && Line.distance(asked, square) < Line.distance(asked, queen))
                    .isPresent();
            return between && !queens.contains(square) ? new Evidence.Cell("*", Evidence.Mark.PATH) : null;
        })));
    }

    @Override
    public String toString() {
        String board = size + " by " + size + " board";
        if (queens.isEmpty()) {
            return "an empty " + board;
        }
        String article = size == 8 || size == 11 ? "an " : "a ";
        return article + board + " with " + (queens.size() == 1 ? "a queen" : "queens") + " on " + Words.list(queens);
    }
}

package suite.hidden.queens;

import static java.util.Comparator.comparingInt;

import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import suite.visible.queens.Board;

/**
 * How far the student's constructor and setQueen can be relied on, so that legal and display are not charged for them.
 *
 * @param sizes the sizes at which a new board is right, or all if there is none
 * @param leaky whether a new board inherits the queens of an old one
 * @param setQueenSound whether setQueen marks the right square and no other
 */
record BoardBasics(List<Integer> sizes, boolean leaky, boolean setQueenSound, boolean setQueenFinishes) {

    static final List<Integer> ALL_SIZES = IntStream.rangeClosed(1, 12).boxed().toList();

    static BoardBasics ofStudent() {
        return Program.current().remember(BoardBasics.class, BoardBasics::probe);
    }

    /** Returns a program in which a new board is sure to be new. */
    Program program(Program shared) {
        return leaky ? Program.fresh() : shared;
    }

    /** Returns the usable size that is nearest to the wanted one. */
    int near(int size) {
        return sizes.stream()
                .min(comparingInt(usable -> usable >= size ? usable - size : 100 - usable))
                .orElseThrow();
    }

    private static BoardBasics probe() {
        Program program = Program.fresh();
        List<Integer> right = ALL_SIZES.stream()
                .filter(size -> succeeds(() -> new Board(program, size).isSquare()))
                .toList();
        List<Integer> sizes = right.isEmpty() ? ALL_SIZES : right;
        int size = sizes.get(sizes.size() - 1);
        Position position = Position.peaceful(size, 4, 1);
        // A constructor that fails at every size is the cause of everything else.
        new Board(program, size);
        boolean sound = succeeds(() -> {
            Board board = position.on(program, false);
            return board.array() == null || board.queens().equals(Set.copyOf(position.queens()));
        });
        boolean leaky = succeeds(() -> {
            position.on(program, !sound);
            return !new Board(program, size).queens().isEmpty();
        });
        // A field that the checks cannot read may be static too.
        leaky |= new Board(program, size)
                .fields().stream()
                        .anyMatch(slot -> Modifier.isStatic(slot.field().getModifiers())
                                && Collection.class.isAssignableFrom(
                                        slot.field().getType()));
        return new BoardBasics(sizes, leaky, sound, sound || succeeds(() -> position.on(program, false) != null));
    }

    /** Whether a trial gives true. If the student's code fails in it, another check reports that. */
    static boolean succeeds(BooleanSupplier trial) {
        try {
            return trial.getAsBoolean();
        } catch (CheckFailure chargedElsewhere) {
            return false;
        }
    }
}

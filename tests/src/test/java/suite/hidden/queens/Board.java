package suite.hidden.queens;

import static java.util.Comparator.comparing;

import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

/** One of the student's Queens objects, and a view into the array in which it keeps its queens. */
final class Board {

    private final Instance queens;
    private final int size;

    Board(Program program, int size) {
        this.queens = program.create(size);
        this.size = size;
    }

    /** Sets a position up with the student's setQueen, or else straight in their field. */
    static Board of(Program program, Position position, boolean throughField) {
        Board board = new Board(program, position.size());
        for (Square queen : position.queens()) {
            if (throughField
                    && board.array() instanceof boolean[][] rows
                    && queen.row() < rows.length
                    && rows[queen.row()] != null
                    && queen.column() < rows[queen.row()].length) {
                rows[queen.row()][queen.column()] = true;
            } else {
                board.setQueen(queen);
            }
        }
        return board;
    }

    void setQueen(Square square) {
        queens.call(QueensApi.SET_QUEEN, square.row(), square.column());
    }

    boolean legal(Square square) {
        return (boolean) queens.call(QueensApi.LEGAL, square.row(), square.column());
    }

    Instance.Reply display() {
        return queens.ask(QueensApi.DISPLAY);
    }

    List<Instance.Slot> fields() {
        return queens.fields();
    }

    /** Returns the field that holds the board. Extra arrays are allowed, so among several it is found by trial. */
    Optional<Instance.Slot> boardField() {
        List<Instance.Slot> arrays = arrayFields();
        if (arrays.size() < 2) {
            return arrays.stream().findFirst();
        }
        String name = Program.current().remember(Chosen.class, Board::choose).name;
        return arrays.stream()
                .filter(slot -> slot.field().getName().equals(name))
                .findFirst();
    }

    Object[] array() {
        return (Object[]) boardField().map(Instance.Slot::value).orElse(null);
    }

    boolean isSquare() {
        Object[] rows = array();
        return rows != null
                && rows.length == size
                && Stream.of(rows).allMatch(row -> row != null && Array.getLength(row) == size);
    }

    /** Returns the squares that hold a queen, by the array. An array of another type is read as well as it can be. */
    Set<Square> queens() {
        return marked(array());
    }

    private static Set<Square> marked(Object[] rows) {
        Set<Square> marked = new LinkedHashSet<>();
        for (int row = 0; rows != null && row < rows.length; row++) {
            for (int column = 0; rows[row] != null && column < Array.getLength(rows[row]); column++) {
                if (rows[row] instanceof boolean[] cells ? cells[column] : isQueen(Array.get(rows[row], column))) {
                    marked.add(Square.at(row, column));
                }
            }
        }
        return marked;
    }

    private static boolean isQueen(Object cell) {
        if (cell instanceof Character || cell instanceof String) {
            return cell.toString().matches(".*[QqXx1\u2655\u265b].*");
        }
        return Boolean.TRUE.equals(cell) || Integer.valueOf(1).equals(cell);
    }

    private List<Instance.Slot> arrayFields() {
        Set<Class<?>> types =
                Set.of(boolean[][].class, Boolean[][].class, int[][].class, char[][].class, String[][].class);
        return fields().stream()
                .filter(slot -> types.contains(slot.field().getType()))
                .filter(slot -> !(Modifier.isStatic(slot.field().getModifiers())
                        && slot.field().getType() == int[][].class))
                .sorted(comparing((Instance.Slot slot) -> slot.field().getType() != boolean[][].class)
                        .thenComparing(slot -> !slot.isPrivateInstanceField()))
                .toList();
    }

    private record Chosen(String name) {}

    // The board is the array in which setQueen marks one square. If setQueen is broken, it is the first.
    private static Chosen choose() {
        Board trial = new Board(Program.fresh(), 8);
        List<Instance.Slot> arrays = trial.arrayFields();
        try {
            trial.setQueen(Square.at(1, 2));
        } catch (CheckFailure chargedElsewhere) {
            return new Chosen(arrays.get(0).field().getName());
        }
        Instance.Slot best = arrays.stream()
                .filter(slot -> marked((Object[]) slot.value()).equals(Set.of(Square.at(1, 2))))
                .findFirst()
                .orElse(arrays.get(0));
        return new Chosen(best.field().getName());
    }
}

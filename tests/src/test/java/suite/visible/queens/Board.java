package suite.visible.queens;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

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

/** One of the student's Queens objects, and a view into the array in which it keeps its queens. */
public final class Board {

    private final Instance queens;
    private final int size;

    public Board(Program program, int size) {
        this.queens = program.create(size);
        this.size = size;
    }

    /** Sets a position up with the student's setQueen, or else straight in their field. */
    public static Board of(Program program, int size, List<Square> queens, boolean throughField) {
        Board board = new Board(program, size);
        for (Square queen : queens) {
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

    public void setQueen(Square square) {
        queens.call(QueensApi.SET_QUEEN, square.row(), square.column());
    }

    public boolean legal(Square square) {
        return (boolean) queens.call(QueensApi.LEGAL, square.row(), square.column());
    }

    public Instance.Reply display() {
        return queens.ask(QueensApi.DISPLAY);
    }

    public List<Instance.Slot> fields() {
        return queens.fields();
    }

    /** Returns the field that holds the board. Extra arrays are allowed, so among several it is found by trial. */
    public Optional<Instance.Slot> boardField() {
        List<Instance.Slot> arrays = arrayFields();
        if (arrays.size() < 2) {
            return arrays.stream().findFirst();
        }
        String name = Program.current().remember(Chosen.class, Board::choose).name;
        return arrays.stream()
                .filter(slot -> slot.field().getName().equals(name))
                .findFirst();
    }

    public Object[] array() {
        return (Object[]) boardField().map(Instance.Slot::value).orElse(null);
    }

    public boolean isSquare() {
        Object[] rows = array();
        return rows != null
                && rows.length == size
                && Stream.of(rows).allMatch(row -> row != null && Array.getLength(row) == size);
    }

    /** Returns the squares that hold a queen, by the array. An array of another type is read as well as it can be. */
    public Set<Square> queens() {
        return marked(array());
    }

    /** Fails unless a new board has the right shape, and no queen. */
    public void expectNewAndEmpty() {
        if (array() == null) {
            throw CheckFailure.wrong(
                    "new Queens(" + size + ")",
                    "left no two-dimensional array in a field",
                    "the board should be a boolean[][]");
        }
        if (!isSquare() || !queens().isEmpty()) {
            Object first = array().length == 0 ? null : array()[0];
            String shape = array().length + " by " + (first == null ? 0 : Array.getLength(first));
            String misshapen =
                    shape.equals(size + " by " + size) ? "made rows of different lengths" : "made an array of " + shape;
            throw CheckFailure.wrong(
                    "new Queens(" + size + ")",
                    isSquare() ? "made a board that is not empty" : misshapen,
                    "it should make an empty one of " + size + " by " + size);
        }
    }

    /** Fails unless the size is in a private field that is not static. */
    public static void expectSizeField(Program program) {
        Set<String> holdingFive = new Board(program, 5)
                .holding(5)
                .map(slot -> slot.field().getName())
                .collect(toSet());
        List<Instance.Slot> fields = new Board(program, 9)
                .holding(9)
                .filter(slot -> holdingFive.contains(slot.field().getName()))
                .toList();
        if (fields.isEmpty()) {
            throw CheckFailure.wrong("new Queens(n)", "does not store n in an int field", "the handout asks for one");
        }
        if (fields.stream().noneMatch(Instance.Slot::isPrivateInstanceField)) {
            throw declaredWrongly(fields.get(0), "int");
        }
    }

    /** Fails unless the board is in a private field that is not static. */
    public void expectBoardField() {
        if (array() == null) {
            expectNewAndEmpty();
        }
        Instance.Slot field = boardField().orElseThrow();
        if (!field.isPrivateInstanceField() || field.field().getType() != boolean[][].class) {
            throw declaredWrongly(field, "boolean[][]");
        }
    }

    private Stream<Instance.Slot> holding(int value) {
        return fields().stream().filter(slot -> Integer.valueOf(value).equals(slot.value()));
    }

    private static CheckFailure declaredWrongly(Instance.Slot slot, String type) {
        int modifiers = slot.field().getModifiers();
        String declared =
                (Modifier.toString(modifiers) + " " + slot.field().getType().getSimpleName()).strip();
        return CheckFailure.wrong(
                "The field " + slot.field().getName(),
                "is declared as " + declared,
                "it should be private " + type + (Modifier.isStatic(modifiers) ? ", without static" : ""));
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

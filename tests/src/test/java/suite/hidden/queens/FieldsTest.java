package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Criterion("queens.fields")
class FieldsTest {

    @Test
    void theSizeIsAPrivateInstanceField() {
        Set<String> holding = holdingTheSize(5);
        holding.retainAll(holdingTheSize(9));
        if (holding.isEmpty()) {
            throw CheckFailure.wrong(
                    "new Queens(5)",
                    "did not store 5 in a private int field that is not static",
                    "the size belongs in one");
        }
    }

    @Test
    void theBoardIsAPrivateInstanceField() {
        Instance.Slot field = boardField(new Board(Program.current(), 8));
        if (!field.isPrivateInstanceField() || field.field().getType() != boolean[][].class) {
            String declared = (Modifier.toString(field.field().getModifiers()) + " "
                            + field.field().getType().getSimpleName())
                    .strip();
            throw CheckFailure.wrong(
                    "The field " + field.field().getName(),
                    "is " + declared,
                    "it should be a private boolean[][] that is not static");
        }
    }

    @Test
    void aNewBoardIsSquareAndEmpty() {
        for (int size : BoardBasics.ALL_SIZES) {
            Board board = new Board(Program.current(), size);
            boardField(board);
            if (!board.isSquare() || !board.queens().isEmpty()) {
                String made = board.isSquare()
                        ? "made a board that is not empty"
                        : "made an array of another shape, with " + board.array().length + " rows";
                throw CheckFailure.wrong("new Queens(" + size + ")", made, "it should make " + Position.of(size));
            }
        }
    }

    @Test
    void boardsAndTheirRowsAreIndependent() {
        int size = BoardBasics.ofStudent().near(8);
        Board first = new Board(Program.current(), size);
        Board second = new Board(Program.current(), size);
        boardField(first);
        List<Object> rows = Stream.concat(Stream.of(first.array()), Stream.of(second.array()))
                .toList();
        if (rows.stream().distinct().count() < rows.size()) {
            throw CheckFailure.wrong(
                    "Two Queens objects",
                    "share their squares",
                    "each row of each board should be an array of its own");
        }
    }

    private static Set<String> holdingTheSize(int size) {
        return new Board(Program.current(), size)
                .fields().stream()
                        .filter(slot -> slot.isPrivateInstanceField()
                                && Integer.valueOf(size).equals(slot.value()))
                        .map(slot -> slot.field().getName())
                        .collect(Collectors.toCollection(HashSet::new));
    }

    private static Instance.Slot boardField(Board board) {
        return board.boardField()
                .filter(slot -> slot.value() != null)
                .orElseThrow(() -> CheckFailure.wrong(
                        "The constructor",
                        "put no two-dimensional array in a field",
                        "the board should be a boolean[][]"));
    }
}

package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Board;
import suite.visible.queens.Square;

@Criterion("queens.fields")
class FieldsTest {

    @Test
    void theSizeIsAPrivateInstanceField() {
        Board.expectSizeField(Program.current());
    }

    @Test
    void theBoardIsAPrivateInstanceField() {
        new Board(Program.current(), 8).expectBoardField();
    }

    @Test
    void aNewBoardIsSquareAndEmpty() {
        BoardBasics.ALL_SIZES.forEach(size -> new Board(Program.current(), size).expectNewAndEmpty());
    }

    @Test
    void boardsAndTheirRowsAreIndependent() {
        int size = BoardBasics.ofStudent().near(8);
        Board first = new Board(Program.current(), size);
        Board second = new Board(Program.current(), size);
        if (first.array() == null) {
            first.expectNewAndEmpty();
        }
        if (Stream.of(first.array()).distinct().count() < first.array().length) {
            throw CheckFailure.wrong(
                    "new Queens(" + size + ")",
                    "made no array of its own for each row",
                    "each row should have its own squares");
        }
        if (!Collections.disjoint(Arrays.asList(first.array()), Arrays.asList(second.array()))) {
            throw CheckFailure.wrong(
                    "Two Queens objects", "share their squares", "each should have a board of its own");
        }
        if (BoardBasics.succeeds(() -> !answersBeside(size, true).equals(answersBeside(size, false)))) {
            throw CheckFailure.wrong(
                            "setQueen(0, 0) on one Queens object",
                            "changed what legal(0, 0) says on another",
                            "each should have a board of its own")
                    .hinting("All objects share a static field. Which of yours holds queens?");
        }
    }

    // Asks an older and a newer board, since a second record of the queens may be shared although the array is not.
    private static List<Boolean> answersBeside(int size, boolean aQueenElsewhere) {
        Program program = Program.fresh();
        Square corner = Square.at(0, 0);
        Board older = new Board(program, size);
        Board other = new Board(program, size);
        if (aQueenElsewhere) {
            other.setQueen(corner);
        }
        return List.of(older.legal(corner), new Board(program, size).legal(corner));
    }
}

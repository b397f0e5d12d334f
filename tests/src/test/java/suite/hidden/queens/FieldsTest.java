package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Board;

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
    }
}

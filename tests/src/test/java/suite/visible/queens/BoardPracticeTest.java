package suite.visible.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Picture;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** For the self-check: the class's methods, in the order of writing. */
@Criterion("queens.practice")
class BoardPracticeTest {
    private static final int SIZE = 5;
    private static final Square MIDDLE = Square.at(2, 2);
    private static final Square HIGH = Square.at(0, 3);
    private static final Square LOW = Square.at(4, 1);

    @Test
    @DisplayName("the constructor makes an empty board in two private fields")
    void constructor() {
        new Board(Program.current(), SIZE).expectNewAndEmpty();
        new Board(Program.current(), SIZE).expectBoardField();
        Board.expectSizeField(Program.current());
    }

    @Test
    @DisplayName("setQueen places one queen, even on an attacked square")
    void setQueen() {
        Board board = new Board(Program.current(), SIZE);
        Set<Square> wanted = new LinkedHashSet<>();
        for (Square queen : List.of(Square.at(1, 3), Square.at(1, 0))) {
            board.setQueen(queen);
            wanted.add(queen);
            if (!board.queens().equals(wanted)) {
                throw CheckFailure.wrong(
                                QueensApi.SET_QUEEN.call(queen.row(), queen.column()),
                                "left another board than the expected one",
                                "")
                        .showing(new Evidence.Grids(List.of(
                                Sketch.of("Expected", SIZE, wanted), Sketch.of("Your array", SIZE, board.queens()))))
                        .hinting(queen.hintOn(board.queens()));
            }
        }
    }

    @Test
    @DisplayName("legal allows free squares, and changes nothing")
    void free() {
        expectLegal(
                true,
                "no queen attacks that square",
                Square.at(0, 1),
                Square.at(4, 3),
                Square.at(3, 0),
                Square.at(1, 4),
                Square.at(0, 1));
    }

    @Test
    @DisplayName("legal sees a queen in the row, in the column and on the square")
    void lines() {
        expectLegal(false, "a queen is in that row", Square.at(2, 0), Square.at(2, 4));
        expectLegal(false, "a queen is in that column", Square.at(0, 2), Square.at(4, 2));
        expectLegal(false, "a queen stands on that square", MIDDLE);
    }

    @Test
    @DisplayName("legal sees a queen in each of the four diagonal directions")
    void diagonals() {
        expectLegal(
                false,
                "a queen is on the same diagonal",
                Square.at(4, 4),
                Square.at(4, 0),
                Square.at(0, 4),
                Square.at(0, 0));
    }

    @Test
    @DisplayName("legal sees each of several queens")
    void several() {
        expectLegal(
                List.of(Square.at(0, 1), Square.at(4, 4)),
                false,
                "a queen attacks that square",
                Square.at(0, 3),
                Square.at(2, 4));
    }

    @Test
    @DisplayName("display draws five rows, with each queen in hers")
    void display() {
        Picture empty = drawn();
        Picture top = drawn(HIGH);
        Picture bottom = drawn(LOW);
        if (top.differences(empty).isEmpty()
                || bottom.differences(top).isEmpty()
                || top.raw().lines().count() < SIZE) {
            throw badlyDrawn("did not draw these two boards as different pictures of five rows", "", top, bottom);
        }
        if (Marks.countQs(top) != Marks.countQs(bottom)) {
            throw badlyDrawn("printed more Qs for one of these boards", "each has one queen", top, bottom);
        }
        Picture.Spot first = top.differences(empty).get(0);
        if (!bottom.differences(empty).isEmpty()) {
            Picture.Spot second = bottom.differences(empty).get(0);
            if (first.line() > second.line()) {
                throw badlyDrawn("drew a queen in row 0 lower than one in row 4", "row 0 belongs on top", top, bottom);
            }
            if (Marks.isStillMarkedEmpty(empty, top, first) && Marks.isStillMarkedEmpty(empty, bottom, second)) {
                throw badlyDrawn("printed a queen's square as empty too", "each square should show once", top, bottom);
            }
        }
    }

    private static CheckFailure badlyDrawn(String actual, String expected, Picture top, Picture bottom) {
        return CheckFailure.wrong("display()", actual, expected)
                .showing(new Evidence.Grids(
                        List.of(Sketch.of("First", SIZE, List.of(HIGH)), Sketch.of("Second", SIZE, List.of(LOW)))))
                .showing(top.evidence("For the first it printed"))
                .showing(bottom.evidence("For the second it printed"));
    }

    private static Picture drawn(Square... queens) {
        return Picture.of(Board.of(Program.fresh(), SIZE, List.of(queens), false)
                .display()
                .printed()
                .get());
    }

    private static void expectLegal(boolean right, String why, Square... squares) {
        expectLegal(List.of(MIDDLE), right, why, squares);
    }

    private static void expectLegal(List<Square> queens, boolean right, String why, Square... squares) {
        Board board = Board.of(Program.fresh(), SIZE, queens, false);
        Set<Square> before = board.queens();
        for (Square square : squares) {
            String call = QueensApi.LEGAL.call(square.row(), square.column());
            String caption = square.equals(MIDDLE) ? "The board" : "? is " + square;
            Evidence.Cell focus = new Evidence.Cell(square.equals(MIDDLE) ? "Q" : "?", Evidence.Mark.FOCUS);
            Evidence drawing = new Evidence.Grids(
                    List.of(Sketch.of(caption, SIZE, queens, other -> other.equals(square) ? focus : null)));
            if (board.legal(square) != right) {
                throw CheckFailure.wrong(call, "returned " + !right, why).showing(drawing);
            }
            if (!board.queens().equals(before)) {
                throw CheckFailure.wrong(call, "changed the board", "it should only look")
                        .showing(drawing);
            }
        }
    }
}

package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Board;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

@Criterion("queens.set-queen")
class SetQueenTest {

    @Test
    void setsThatSquareAndNoOther() {
        int size = BoardBasics.ofStudent().near(4);
        Position.of(size).squares().forEach(square -> expectPlaced(Position.of(size, square)));
    }

    @Test
    void reachesTheCornersAtEverySize() {
        for (int size : BoardBasics.ofStudent().sizes()) {
            int last = size - 1;
            Stream.of(Square.at(0, 0), Square.at(0, last), Square.at(last, 0), Square.at(last, last))
                    .forEach(corner -> expectPlaced(Position.of(size, corner)));
        }
    }

    @Test
    void keepsTheQueensThatAreThere() {
        BoardBasics.ofStudent().sizes().forEach(size -> expectPlaced(Position.peaceful(size, size, size)));
    }

    @Test
    void placesAQueenThatIsNotLegal() {
        int size = BoardBasics.ofStudent().near(4);
        for (Square attacked : List.of(Square.at(1, 3), Square.at(3, 1), Square.at(2, 2), Square.at(0, 2))) {
            expectPlaced(Position.of(size, Square.at(1, 1), attacked));
        }
    }

    @Test
    void aQueenThatIsSetTwiceStays() {
        expectPlaced(Position.of(BoardBasics.ofStudent().near(4), Square.at(1, 2), Square.at(1, 2)));
    }

    private static void expectPlaced(Position position) {
        Board board = new Board(BoardBasics.ofStudent().program(Program.current()), position.size());
        Set<Square> wanted = new LinkedHashSet<>(board.queens());
        Position before = Position.of(position.size());
        for (Square queen : position.queens()) {
            String call = "On " + before + ", " + QueensApi.SET_QUEEN.call(queen.row(), queen.column());
            board.setQueen(queen);
            wanted.add(queen);
            before = before.plus(queen);
            if (board.array() == null) {
                expectLegalToNotice(board, before, call);
            } else if (!board.queens().equals(wanted)) {
                Position found = new Position(position.size(), List.copyOf(board.queens()));
                throw CheckFailure.wrong(
                                call,
                                "left " + found,
                                "it should put a queen on " + queen + ", and change nothing else")
                        .hinting(queen.hintOn(board.queens()))
                        .showing(new Evidence.Grids(List.of(before.grid("Expected"), found.grid("Your array"))));
            }
        }
    }

    // Without an array to look into, the student's own legal is the only witness.
    private static void expectLegalToNotice(Board board, Position position, String call) {
        boolean hasMemory =
                board.fields().stream().anyMatch(slot -> !slot.field().getType().isPrimitive() && slot.value() != null);
        if (!hasMemory) {
            throw CheckFailure.wrong(call, "had no board to put the queen on", "a field should remember her");
        }
        if (position.squares().stream().anyMatch(square -> board.legal(square) != position.isFree(square))) {
            throw CheckFailure.cannotJudge(
                    call,
                    "keeps its queens in a way that the checks cannot read",
                    "the handout asks for a boolean[][]");
        }
    }
}

package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Picture;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Board;

@Criterion("queens.display")
class DisplayTest {

    private Drawings drawings;

    @BeforeEach
    void aConstantEarnsNothing() {
        drawings = Drawings.ofStudent(5);
        drawings.requireSomeQueen();
    }

    @Test
    void aQueenShowsOnEverySquare() {
        drawings.expectEveryLoneQueen();
        drawings.expectNoQOnEmptySquares();
        drawings.expectOneSquareForEachQueen();
    }

    @Test
    void rowsRunFromTopToBottom() {
        drawings.expectRowsDownward();
    }

    @Test
    void columnsRunFromLeftToRight() {
        drawings.expectColumnsRightward();
    }

    @Test
    void severalQueensAllShow() {
        for (int queens = 2; queens <= drawings.size(); queens++) {
            drawings.expectEveryQueen(Position.peaceful(drawings.size(), queens, queens));
        }
    }

    @Test
    void aBoardThatIsShownAgainIsUpToDateAndUnchanged() {
        Position position = Position.peaceful(drawings.size(), 1, 7);
        Board board = drawings.setUp(Position.of(drawings.size()));
        board.display();
        if (BoardBasics.ofStudent().setQueenSound()) {
            board.setQueen(position.queens().get(0));
        } else {
            board = drawings.setUp(position);
        }
        for (int time = 0; time < 2; time++) {
            drawings.expectShown(position, Picture.of(board.display().printed().get()));
        }
    }

    @Test
    void theSmallestAndLargestBoardsShow() {
        for (int size : List.of(1, 2, 3, 12)) {
            Drawings.ofStudent(size).expectEveryQueenToChangeThePicture();
        }
    }
}

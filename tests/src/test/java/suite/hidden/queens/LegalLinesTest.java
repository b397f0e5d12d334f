package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import suite.visible.Square;

@Criterion("queens.legal-lines")
class LegalLinesTest {

    private Survey survey;

    @BeforeEach
    void aConstantEarnsNothing() {
        survey = Survey.ofStudent();
        survey.requireYesAndNo(Line.STRAIGHT);
    }

    @Test
    void seesAQueenToTheLeft() {
        survey.expectSeen(it -> it.line() == Line.LEFT);
    }

    @Test
    void seesAQueenToTheRight() {
        survey.expectSeen(it -> it.line() == Line.RIGHT);
    }

    @Test
    void seesAQueenAbove() {
        survey.expectSeen(it -> it.line() == Line.UP);
    }

    @Test
    void seesAQueenBelow() {
        survey.expectSeen(it -> it.line() == Line.DOWN);
    }

    @Test
    void seesAQueenOnTheSquareItself() {
        survey.expectSeen(it -> it.line() == Line.HERE);
    }

    @Test
    void seesEachOfSeveralQueens() {
        survey.expectNo(survey.missedAmongSeveral(Line.STRAIGHT));
        if (survey.errors().isEmpty()) {
            expectRightAmongAttackingQueens();
        }
    }

    @Test
    void changesNothing() {
        if (survey.sideEffect().isPresent()) {
            throw survey.sideEffect().get();
        }
    }

    // setQueen may place queens that attack each other. They must not confuse legal.
    private void expectRightAmongAttackingQueens() {
        Groundwork ground = Groundwork.ofStudent();
        Position position = Position.of(ground.near(6), Square.at(0, 0), Square.at(0, 2), Square.at(2, 2));
        if (!ground.setQueenSound() || survey.sideEffect().isPresent()) {
            return;
        }
        Board board = Board.of(Program.current(), position, false);
        for (Square square : board.queens().size() == 3 ? position.squares() : List.<Square>of()) {
            if (board.legal(square) != position.isFree(square)) {
                throw new Observation(position, square, position.isFree(square), !position.isFree(square), null)
                        .explain();
            }
        }
    }
}

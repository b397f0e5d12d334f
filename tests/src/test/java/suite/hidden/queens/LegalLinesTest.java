package suite.hidden.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Program;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Board;
import suite.visible.queens.Square;

@Criterion("queens.legal-lines")
class LegalLinesTest {

    private LegalAnswers answers;

    @BeforeEach
    void aConstantEarnsNothing() {
        answers = LegalAnswers.ofStudent();
        answers.requireYesAndNo(Line.STRAIGHT);
    }

    @Test
    void seesAQueenToTheLeft() {
        answers.expectSeen(seen -> seen.line() == Line.LEFT);
    }

    @Test
    void seesAQueenToTheRight() {
        answers.expectSeen(seen -> seen.line() == Line.RIGHT);
    }

    @Test
    void seesAQueenAbove() {
        answers.expectSeen(seen -> seen.line() == Line.UP);
    }

    @Test
    void seesAQueenBelow() {
        answers.expectSeen(seen -> seen.line() == Line.DOWN);
    }

    @Test
    void seesAQueenOnTheSquareItself() {
        answers.expectSeen(seen -> seen.line() == Line.HERE);
    }

    @Test
    void seesEachOfSeveralQueens() {
        answers.expectNo(answers.missedAmongSeveral(Line.STRAIGHT));
        answers.discountChance(Line.STRAIGHT);
        if (answers.errors().isEmpty()) {
            expectRightAmongAttackingQueens();
        }
    }

    @Test
    void changesNothing() {
        if (answers.sideEffect().isPresent()) {
            throw answers.sideEffect().get();
        }
        answers.discountChance(Line.STRAIGHT);
    }

    // setQueen may place queens that attack each other. They must not confuse legal.
    private void expectRightAmongAttackingQueens() {
        BoardBasics basics = BoardBasics.ofStudent();
        Position position = Position.of(basics.near(6), Square.at(0, 0), Square.at(0, 2), Square.at(2, 2));
        if (!basics.setQueenSound() || answers.sideEffect().isPresent()) {
            return;
        }
        Board board = position.on(Program.current(), false);
        for (Square square : board.queens().size() == 3 ? position.squares() : List.<Square>of()) {
            if (board.legal(square) != position.isFree(square)) {
                throw new Observation(position, square, position.isFree(square), !position.isFree(square), null)
                        .explain();
            }
        }
    }
}

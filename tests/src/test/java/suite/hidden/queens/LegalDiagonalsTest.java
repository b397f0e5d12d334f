package suite.hidden.queens;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Criterion("queens.legal-diagonals")
class LegalDiagonalsTest {

    private Survey survey;

    @BeforeEach
    void aConstantEarnsNothing() {
        survey = Survey.ofStudent();
        survey.requireYesAndNo(Line.DIAGONAL);
    }

    @Test
    void seesANeighbourUpAndLeft() {
        survey.expectSeen(it -> it.line() == Line.UP_LEFT && it.distance() == 1);
    }

    @Test
    void seesADistantQueenUpAndLeft() {
        survey.expectSeen(it -> it.line() == Line.UP_LEFT && it.distance() > 1);
    }

    @Test
    void seesANeighbourUpAndRight() {
        survey.expectSeen(it -> it.line() == Line.UP_RIGHT && it.distance() == 1);
    }

    @Test
    void seesADistantQueenUpAndRight() {
        survey.expectSeen(it -> it.line() == Line.UP_RIGHT && it.distance() > 1);
    }

    @Test
    void seesANeighbourDownAndLeft() {
        survey.expectSeen(it -> it.line() == Line.DOWN_LEFT && it.distance() == 1);
    }

    @Test
    void seesADistantQueenDownAndLeft() {
        survey.expectSeen(it -> it.line() == Line.DOWN_LEFT && it.distance() > 1);
    }

    @Test
    void seesANeighbourDownAndRight() {
        survey.expectSeen(it -> it.line() == Line.DOWN_RIGHT && it.distance() == 1);
    }

    @Test
    void seesADistantQueenDownAndRight() {
        survey.expectSeen(it -> it.line() == Line.DOWN_RIGHT && it.distance() > 1);
    }

    @Test
    void seesEachOfSeveralQueens() {
        survey.expectNo(survey.missedAmongSeveral(Line.DIAGONAL));
    }

    @Test
    void allowsEverySquareThatIsNotAttacked() {
        survey.expectNo(it -> it.free() && it.isWrongAnswer());
    }

    @Test
    void answersForEverySquareWithoutCrashing() {
        survey.expectNo(it -> it.failure() != null);
    }
}

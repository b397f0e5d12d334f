package suite.hidden.queens;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Criterion("queens.legal-diagonals")
class LegalDiagonalsTest {

    private LegalAnswers answers;

    @BeforeEach
    void aConstantEarnsNothing() {
        answers = LegalAnswers.ofStudent();
        answers.requireYesAndNo(Line.DIAGONAL);
    }

    // JUnit reports this only for a check that has passed so far.
    @AfterEach
    void manyCrashesCostEveryCheck() {
        if (answers != null) {
            answers.expectFewCrashes(seen -> true);
        }
    }

    @Test
    void seesANeighbourUpAndLeft() {
        answers.expectSeen(seen -> seen.line() == Line.UP_LEFT && seen.distance() == 1);
    }

    @Test
    void seesADistantQueenUpAndLeft() {
        answers.expectSeen(seen -> seen.line() == Line.UP_LEFT && seen.distance() > 1);
    }

    @Test
    void seesANeighbourUpAndRight() {
        answers.expectSeen(seen -> seen.line() == Line.UP_RIGHT && seen.distance() == 1);
    }

    @Test
    void seesADistantQueenUpAndRight() {
        answers.expectSeen(seen -> seen.line() == Line.UP_RIGHT && seen.distance() > 1);
    }

    @Test
    void seesANeighbourDownAndLeft() {
        answers.expectSeen(seen -> seen.line() == Line.DOWN_LEFT && seen.distance() == 1);
    }

    @Test
    void seesADistantQueenDownAndLeft() {
        answers.expectSeen(seen -> seen.line() == Line.DOWN_LEFT && seen.distance() > 1);
    }

    @Test
    void seesANeighbourDownAndRight() {
        answers.expectSeen(seen -> seen.line() == Line.DOWN_RIGHT && seen.distance() == 1);
    }

    @Test
    void seesADistantQueenDownAndRight() {
        answers.expectSeen(seen -> seen.line() == Line.DOWN_RIGHT && seen.distance() > 1);
    }

    @Test
    void seesEachOfSeveralQueens() {
        answers.expectNo(answers.missedAmongSeveral(Line.DIAGONAL));
        answers.discountChance(Line.DIAGONAL);
    }

    @Test
    void allowsEverySquareThatIsNotAttacked() {
        answers.expectNo(seen -> seen.free() && seen.isWrongAnswer());
        answers.discountChance(Line.DIAGONAL);
    }

    @Test
    void answersForEverySquareWithoutCrashing() {
        answers.expectNo(seen -> seen.failure() != null);
        answers.discountChance(Line.DIAGONAL);
    }
}

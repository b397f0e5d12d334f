package suite.visible.queens;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.Test;

@Criterion("queens.example")
class QueensExampleTest {

    @Test
    void theWorkedGame() {
        Game game = Game.asItIs().size(0).size(4).move(Square.at(0, 1));
        game.expectPlaced(Square.at(0, 1));
        game = game.move(Square.at(1, 2));
        game.expectNothingPlaced("the queen on (0, 1) attacks (1, 2)");
        game = game.move(Square.at(1, 3));
        game.expectPlaced(Square.at(1, 3));
        game.giveUp().type("n").play().expectEnd();
    }
}

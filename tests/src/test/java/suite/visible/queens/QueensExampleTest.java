package suite.visible.queens;

import gradekit.harness.Criterion;
import gradekit.harness.Play;
import gradekit.harness.Program;
import org.junit.jupiter.api.Test;

@Criterion("queens.example")
class QueensExampleTest {

    @Test
    void theWorkedGame() {
        Program.current().create(4);
        Play play = Program.current()
                .console()
                .watching(QueensApi.LEGAL)
                .watching(QueensApi.SET_QUEEN)
                .watching(QueensApi.DISPLAY)
                .start();

        Game game = new Game(InputStyle.of(play), play).size(0).size(4).move(Square.at(0, 1));
        game.expectPlaced(Square.at(0, 1));
        game = game.move(Square.at(1, 2));
        game.expectNothingPlaced("the queen on (0, 1) attacks (1, 2)");
        game = game.move(Square.at(1, 3));
        game.expectPlaced(Square.at(1, 3));
        game.giveUp().type("n").play().expectEnd();
    }
}

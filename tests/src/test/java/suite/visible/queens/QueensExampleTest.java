package suite.visible.queens;

import gradekit.harness.Console;
import gradekit.harness.Criterion;
import gradekit.harness.Dialogue;
import gradekit.harness.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

@Criterion("queens.example")
class QueensExampleTest {

    @Test
    void theWorkedGame() {
        Program.current().create(4);
        Console console = Program.current()
                .console()
                .watching(QueensApi.LEGAL)
                .watching(QueensApi.SET_QUEEN)
                .watching(QueensApi.DISPLAY);
        Map<List<String>, Dialogue> played = new HashMap<>();
        Function<List<String>, Dialogue> play = lines -> played.computeIfAbsent(lines, console::type);

        Game game = new Game(InputStyle.of(play), play).size(0).size(4).move(Square.at(0, 1));
        game.expectPlaced(Square.at(0, 1));
        game = game.move(Square.at(1, 2));
        game.expectNothingPlaced("the queen on (0, 1) attacks (1, 2)");
        game = game.move(Square.at(1, 3));
        game.expectPlaced(Square.at(1, 3));
        game.giveUp().type("n").expectEnd();
    }
}

package suite.visible.queens;

import gradekit.harness.Call;
import gradekit.harness.Criterion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** For the self-check: the steps of the handout's game, in their order. */
@Criterion("queens.practice")
class GamePracticeTest {
    private static final Square MOVE = Square.at(0, 1);

    private Game start;
    private Game played;

    @BeforeEach
    void startTheProgram() {
        start = Game.asItIs();
        played = start.size(5).move(MOVE);
    }

    @Test
    @DisplayName("main, step 1: asks for the size until it is positive")
    void size() {
        start.size(0).play().expectWaiting().expectMessage(start.play());
        Game sized = start.size(0).size(-2).size(0).size(5);
        if (sized.calls().stream().noneMatch(call -> call.method().equals(Call.CONSTRUCTOR))
                && !sized.move(MOVE).tookTheMove()) {
            throw sized.wrong(
                    "did not call new Queens(5)", "it should refuse the three sizes before, and take this one");
        }
    }

    @Test
    @DisplayName("main, steps 2 and 3: places a legal move, and shows the board")
    void legalMove() {
        played.expectPlaced(MOVE);
        if (played.play().shown().lines().count() < 5) {
            throw played.wrong("showed fewer than five lines", "it should show the board");
        }
    }

    @Test
    @DisplayName("main, step 3: refuses an attacked square, and goes on")
    void attacked() {
        Game refused = played.move(Square.at(1, 2));
        refused.expectNothingPlaced("the queen on (0, 1) attacks (1, 2)");
        refused.play().expectMessage(played.play());
        refused.move(Square.at(1, 3)).expectPlaced(Square.at(1, 3));
    }

    // A program may ask for the column again, so only a crash or an end counts here.
    @Test
    @DisplayName("main, step 3: survives a square off the board")
    void offTheBoard() {
        played.move(Square.at(2, 7)).play().expectWaiting();
        played.move(Square.at(7, 2)).play().expectWaiting();
    }

    @Test
    @DisplayName("main, step 4: after row -1, n ends and y starts a new board")
    void replay() {
        Game gaveUp = played.giveUp().expectQuestion(MOVE);
        gaveUp.type("n").play().expectEnd();
        gaveUp.type("y").play().expectWaiting();
        gaveUp.type("y").size(5).move(MOVE).expectPlaced(MOVE);
    }
}

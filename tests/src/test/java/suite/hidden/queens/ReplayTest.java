package suite.hidden.queens;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Game;
import suite.visible.queens.Square;

@Criterion("queens.replay")
class ReplayTest {

    private static final Square MOVE = Square.at(2, 3);

    @Test
    void givingUpAtOnceLeadsToAQuestion() {
        expectQuestion(Games.onEmptyBoard().giveUp());
    }

    @Test
    void givingUpAfterSomeMovesLeadsToAQuestion() {
        expectQuestion(played().giveUp());
    }

    @Test
    void theAnswerNEndsTheProgram() {
        expectQuestion(Games.onEmptyBoard().giveUp()).type("n").play().expectEnd();
    }

    @Test
    void theAnswerYStartsABoardOfTheNewSize() {
        Game sized = expectNewBoard(Games.start().size(5).giveUp());
        Game moved = sized.move(Square.at(6, 7));
        if (SizePromptTest.made(sized).filter(size -> size != Games.SIZE).isPresent() || !moved.tookTheMove()) {
            throw SizePromptTest.made(sized)
                    .filter(size -> size != Games.SIZE)
                    .map(size ->
                            sized.wrong("called new Queens(" + size + ")", "the new board should have the new size"))
                    .orElseGet(() -> moved.wrong(
                            "did not pass the move to legal or setQueen",
                            "(6, 7) is on the new board of size " + Games.SIZE));
        }
    }

    @Test
    void theNewBoardIsEmpty() {
        Game again = expectNewBoard(played().giveUp()).move(MOVE);
        if (again.placedAQueen() != played().placedAQueen()) {
            throw again.wrong(
                    again.placedAQueen() ? "placed a queen" : "placed no queen",
                    "the new board should be empty, as the first one was");
        }
    }

    @Test
    void thereCanBeAThirdBoard() {
        expectNewBoard(expectNewBoard(Games.onEmptyBoard().giveUp()).giveUp());
    }

    @Test
    void theAnswerNEndsTheProgramAfterALaterBoard() {
        expectNewBoard(Games.onEmptyBoard().giveUp()).giveUp().type("n").play().expectEnd();
    }

    // A program that an illegal move ends has paid for that under moves, so the moves here are legal.
    private static Game played() {
        return Games.onEmptyBoard().move(MOVE);
    }

    private static Game expectQuestion(Game gaveUp) {
        return gaveUp.expectQuestion(MOVE);
    }

    private static Game expectNewBoard(Game gaveUp) {
        Game yes = gaveUp.type("y");
        Game sized = yes.size(Games.SIZE);
        if (!sized.move(MOVE).tookTheMove()) {
            expectQuestion(gaveUp);
            if (!yes.play().dialogue().waiting()) {
                throw yes.wrong("ended", "y should start a new board");
            }
            if (SizePromptTest.made(sized).isPresent()) {
                throw sized.wrongAsSeenAt(
                        sized.move(MOVE), "did not go on to take a move", "a new game should follow the new size");
            }
            throw yes.wrongAsSeenAt(
                    sized.move(MOVE),
                    "did not go on to take a size and then a move",
                    "y should start a new game, with a new size");
        }
        return sized;
    }
}

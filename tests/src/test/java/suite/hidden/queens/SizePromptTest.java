package suite.hidden.queens;

import gradekit.harness.Call;
import gradekit.harness.Criterion;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Game;
import suite.visible.queens.Square;

@Criterion("queens.size-prompt")
class SizePromptTest {

    private static final Square MOVE = Square.at(2, 3);

    @Test
    void asksForASizeAndMakesThatBoard() {
        if (Games.start().play().shown().isBlank()) {
            throw Games.start().wrong("showed nothing", "it should ask for the size");
        }
        for (int size : List.of(5, 12)) {
            expectBoard(Games.start(), size, "it should play on a board of size " + size);
        }
    }

    @Test
    void acceptsTheSmallestBoards() {
        expectBoard(Games.start(), Games.SIZE, "it should play on a board of that size");
        for (int size : List.of(1, 2, 3)) {
            Game game = Games.start().size(size);
            if (!made(game).equals(Optional.of(size))
                    && !game.move(Square.at(0, 0)).tookTheMove()) {
                throw game.wrong("did not call new Queens(" + size + ")", "every positive size is allowed");
            }
        }
    }

    @Test
    void refusesZero() {
        expectRefused(Games.start(), 0);
    }

    @Test
    void refusesANegativeSize() {
        expectRefused(Games.start(), -1);
        expectRefused(Games.start(), -5);
    }

    @Test
    void asksAgainAsOftenAsItTakes() {
        int bad = refusedSize();
        expectRefused(Games.start(), bad, bad, bad, bad, bad, bad);
    }

    @Test
    void saysThatASizeIsRefused() {
        Game refused = Games.start().size(refusedSize());
        if (!refused.play().saysMoreThan(Games.start().play())) {
            throw refused.wrong("showed nothing but its usual question", "it should say that the size is refused");
        }
    }

    @Test
    void insistsOnLaterBoardsToo() {
        Game again = Games.onEmptyBoard().giveUp().type("y");
        // If there is no later board, that is charged under replay.
        Game start = playsOn(again, Games.SIZE) ? again : Games.start();
        expectRefused(start, refusedSize());
        for (int[] bad : List.of(new int[] {0}, new int[] {-5}, new int[] {0, -5, 0})) {
            if (playsOn(typing(Games.start(), bad), Games.SIZE)) {
                expectRefused(start, bad);
            }
        }
    }

    // A size that the program does refuse, so that accepting 0 is not charged in every check.
    private static int refusedSize() {
        int bad = playsOn(Games.start().size(0), Games.SIZE) ? 0 : -5;
        expectRefused(Games.start(), bad);
        return bad;
    }

    private static void expectRefused(Game start, int... sizes) {
        if (!playsOn(typing(start, sizes), Games.SIZE)) {
            expectBoard(start, Games.SIZE, "it should play on a board of that size");
            Game culprit = start;
            for (int size : sizes) {
                culprit = culprit.size(size);
                if (!playsOn(culprit, Games.SIZE)) {
                    String rule = "it should refuse the size " + size + ", and ask for another";
                    if (made(culprit).isPresent()
                            && !made(culprit.size(Games.SIZE)).isPresent()) {
                        throw culprit.wrong("called new Queens(" + made(culprit).get() + ")", rule);
                    }
                    Game sized = culprit.size(Games.SIZE);
                    if (made(sized).filter(made -> made != Games.SIZE).isPresent()) {
                        throw sized.wrong(
                                "called new Queens(" + made(sized).get() + ")",
                                "the board should have the size that was typed last");
                    }
                    throw culprit.play().dialogue().waiting()
                            ? culprit.wrongAsSeenAt(sized.move(MOVE), "did not go on to play with the next size", rule)
                            : culprit.wrong("ended", rule);
                }
            }
        }
    }

    private static Game typing(Game start, int... sizes) {
        return start.type(IntStream.of(sizes).boxed().toArray());
    }

    private static void expectBoard(Game start, int size, String expected) {
        Game sized = start.size(size);
        Game moved = sized.move(MOVE);
        Optional<Integer> made = made(sized);
        if (made.isPresent() && made.get() != size) {
            throw sized.wrong("called new Queens(" + made.get() + ")", expected);
        }
        // A constructor that is wrong at this size is charged under fields.
        if (!moved.tookTheMove()
                && !(made.isPresent() && !BoardBasics.ofStudent().sizes().contains(size))) {
            throw moved.wrong("did not pass the move to legal or setQueen", expected);
        }
    }

    private static boolean playsOn(Game game, int size) {
        return game.size(size).move(MOVE).tookTheMove();
    }

    /** Returns the size of the last board that was made after the last line. */
    static Optional<Integer> made(Game game) {
        return game.calls().stream()
                .filter(call -> call.method().equals(Call.CONSTRUCTOR)
                        && call.arguments().size() == 1)
                .map(call -> call.arguments().get(0))
                .filter(Integer.class::isInstance)
                .map(Integer.class::cast)
                .reduce((first, second) -> second);
    }
}

package suite.hidden.queens;

import gradekit.harness.Call;
import gradekit.harness.Criterion;
import gradekit.harness.Picture;
import gradekit.harness.Play;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import suite.visible.queens.Game;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

@Criterion("queens.moves")
class MovesTest {

    private static final Square FIRST = Square.at(2, 3);
    private static final Square SECOND = Square.at(4, 4);
    private static final Square THIRD = Square.at(7, 2);
    private static final Square IN_THE_SAME_ROW = Square.at(2, 6);

    private Game empty;
    private Game first;

    @BeforeEach
    void aProgramThatTakesNoMoveEarnsNothing() {
        empty = Games.onEmptyBoard();
        first = empty.move(FIRST);
        if (!first.tookTheMove()) {
            first.expectPlaced(FIRST);
        }
    }

    @Test
    void placesALegalMove() {
        first.expectPlaced(FIRST);
    }

    @Test
    void asksLegalBeforePlacing() {
        List<Call> calls = first.calls();
        Optional<Call> placing = first.calls(QueensApi.SET_QUEEN).stream().findFirst();
        boolean asked = first.calls(QueensApi.LEGAL).stream()
                .anyMatch(call -> placing.isEmpty()
                        || (call.arguments().equals(placing.get().arguments())
                                && (calls.indexOf(call) < calls.indexOf(placing.get())
                                        || call.within().equals(placing))));
        if (!asked) {
            throw first.wrong(
                    placing.isEmpty()
                            ? "did not ask legal"
                            : "called " + placing.get() + " without first asking legal about that square",
                    "only a move that legal allows may be placed");
        }
    }

    @Test
    void showsTheBoardAfterAMove() {
        expectBoardShown(first, empty.move(SECOND));
    }

    @Test
    void takesOneMoveAfterAnother() {
        Game game = empty;
        for (int row = 0; row < Games.SIZE; row++) {
            // One way to place eight queens.
            Square square = Square.at(row, List.of(0, 4, 7, 5, 2, 6, 1, 3).get(row));
            game = game.move(square);
            if (row == 1 || row == Games.SIZE - 1) {
                game.expectPlaced(square);
            }
        }
    }

    @Test
    void showsTheBoardAfterLaterMoves() {
        expectBoardShown(first.move(SECOND).move(THIRD), first.move(SECOND).move(Square.at(0, 2)));
    }

    @Test
    void takesMovesInTheCorners() {
        int last = Games.SIZE - 1;
        for (Square corner : List.of(Square.at(0, 0), Square.at(0, last), Square.at(last, 0), Square.at(last, last))) {
            empty.move(corner).expectPlaced(corner);
        }
    }

    @Test
    void placesNoQueenOnAnAttackedSquare() {
        requireSomethingPlaced();
        for (Square square : List.of(IN_THE_SAME_ROW, Square.at(6, 3), Square.at(4, 5), Square.at(4, 1))) {
            first.move(square).expectNothingPlaced("the queen on " + FIRST + " attacks " + square);
        }
    }

    @Test
    void placesNoQueenOnAnother() {
        requireSomethingPlaced();
        first.move(FIRST).expectNothingPlaced("a queen stands on " + FIRST);
    }

    @Test
    void saysThatAMoveIsRefused() {
        for (Square square : List.of(IN_THE_SAME_ROW, FIRST)) {
            Game refused = first.move(square);
            if (!refused.play().saysMoreThan(first.play()) || refused.placedAQueen()) {
                String why = square.equals(FIRST)
                        ? "a queen stands on " + FIRST
                        : "the queen on " + FIRST + " attacks " + square;
                refused.expectNothingPlaced(why);
                throw refused.wrong("showed no message of its own", "it should say that the move is refused: " + why);
            }
        }
    }

    @Test
    void goesOnAfterARefusalHoweverOften() {
        List<Game> refusals = Stream.iterate(first.move(IN_THE_SAME_ROW), game -> game.move(IN_THE_SAME_ROW))
                .limit(12)
                .toList();
        if (!refusals.get(0).move(SECOND).tookTheMove()
                || !refusals.get(11).move(SECOND).tookTheMove()) {
            Game last = refusals.stream()
                    .filter(game -> !game.move(SECOND).tookTheMove())
                    .findFirst()
                    .orElseThrow();
            throw last.wrongAsSeenAt(
                    last.move(SECOND),
                    "did not go on to take another move",
                    "the game should go on after any number of refusals");
        }
    }

    @Test
    void refusesMovesOffTheBoard() {
        List<Square> off = List.of(
                Square.at(Games.SIZE, 4),
                Square.at(4, Games.SIZE),
                Square.at(4, -1),
                Square.at(-2, 4),
                Square.at(99, 4));
        List<CheckFailure> failures =
                off.stream().flatMap(square -> offTheBoard(square).stream()).toList();
        if (!failures.isEmpty()) {
            throw failures.get(0).earning(new Credit(off.size() - failures.size(), off.size()));
        }
    }

    // A program may refuse a row before it asks for the column, and may ask again for the column alone.
    private Optional<CheckFailure> offTheBoard(Square square) {
        Game both = first.move(square);
        Game rowOnly = first.type(square.row());
        boolean badRow = square.row() != SECOND.row();
        boolean goesOn = placesSecond(both.move(SECOND)) || (!badRow && placesSecond(both.type(SECOND.column())));
        Game refused = !goesOn && badRow && placesSecond(rowOnly.move(SECOND)) ? rowOnly : both;
        String why = "it should refuse " + square + ", which is off the board, and go on with the game";
        // setQueen may be what notices that the square is off the board. Only a queen somewhere else is wrong.
        boolean misplaced = refused.calls(QueensApi.SET_QUEEN).stream().anyMatch(call -> !square.isArgumentOf(call));
        if ((!goesOn && refused == both) || misplaced) {
            Optional<Call> fatal = both.calls().stream()
                    .filter(call -> square.isArgumentOf(call) && call.result() == null)
                    .reduce((earlier, later) -> later);
            // The methods may assume a square on the board, so the line at which they throw is not the one to change.
            if (fatal.isPresent()
                    && both.play()
                            .dialogue()
                            .failure()
                            .filter(failure -> failure.threw(IndexOutOfBoundsException.class))
                            .isPresent()) {
                return Optional.of(CheckFailure.wrong("main", "called " + fatal.get() + ", which crashed", why)
                        .showing(both.play().transcript())
                        .hinting("Does main check that the row and the column are on the board, before it uses them?"));
            }
            boolean stopped = !both.play().dialogue().waiting();
            if (stopped
                    && badRow
                    && both.play().endedHere()
                    && rowOnly.type("n").play().endedHere()) {
                return Optional.of(rowOnly.wrong(
                        "did not go on with this game",
                        "it should refuse row " + square.row() + ", which is off the board"));
            }
            if (misplaced || stopped) {
                String actual = misplaced
                        ? "called " + refused.calls(QueensApi.SET_QUEEN).get(0)
                        : "ended";
                return Optional.of(both.wrong(actual, why));
            }
            return Optional.of(both.wrongAsSeenAt(
                    both.move(SECOND),
                    "did not play the next move, " + SECOND,
                    "the game should go on after " + square + ", which is off the board"));
        }
        Play[] ordinary = {first.play(), first.type(SECOND.row()).play()};
        return refused.play().saysMoreThan(ordinary) || rowOnly.play().saysMoreThan(ordinary)
                ? Optional.empty()
                : Optional.of(
                        refused.wrong("showed no message of its own", "it should say that " + square + " is refused"));
    }

    private boolean placesSecond(Game game) {
        return game.tookTheMove()
                && game.calls(QueensApi.SET_QUEEN).stream()
                        .map(Call::arguments)
                        .toList()
                        .equals(first.move(SECOND).calls(QueensApi.SET_QUEEN).stream()
                                .map(Call::arguments)
                                .toList());
    }

    private void requireSomethingPlaced() {
        if (!first.placedAQueen()) {
            first.expectPlaced(FIRST);
        }
    }

    // The board is shown by display, or in some other way that makes two games with different last moves look
    // different.
    private static void expectBoardShown(Game game, Game twin) {
        boolean displayed = game.calls().stream()
                .dropWhile(call -> !call.is(QueensApi.SET_QUEEN))
                .anyMatch(call -> call.is(QueensApi.DISPLAY));
        if (game.play().dialogue().failure().isPresent()
                || !(displayed
                        || showDifferentBoards(game.play().shown(), twin.play().shown()))) {
            if (game.calls(QueensApi.SET_QUEEN).isEmpty()) {
                throw game.wrong("did not call setQueen", "it should place the queen, and show the board");
            }
            boolean tooEarly = game.calls().stream().anyMatch(call -> call.is(QueensApi.DISPLAY));
            throw game.wrong(
                    tooEarly ? "called display only before setQueen" : "did not call display",
                    "it should show the board with the new queen on it");
        }
    }

    // Two boards whose last queens are in different rows differ in two lines at least.
    private static boolean showDifferentBoards(String screen, String other) {
        List<Picture.Spot> changes = Picture.of(screen).differences(Picture.of(other));
        return changes.stream().map(Picture.Spot::line).distinct().count() >= 2
                && screen.lines().count() >= Games.SIZE;
    }
}

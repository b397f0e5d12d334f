package suite.hidden.queens;

import gradekit.harness.Call;
import gradekit.harness.Console;
import gradekit.harness.Play;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.Understudy;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import java.util.IdentityHashMap;
import java.util.Map;
import suite.visible.queens.Game;
import suite.visible.queens.InputStyle;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

/** Plays the student's main. Where their constructor, legal, setQueen or display has failed its own checks, a stand-in helps out. */
final class Games {

    static final int SIZE = 8;

    private final Map<Object, Position> boards = new IdentityHashMap<>();
    private final Console console = Program.fresh().console().beforeEachRun(boards::clear);
    private final Game start;

    /** Returns a game in which nothing has been typed yet. */
    static Game start() {
        return Program.current().remember(Games.class, Games::new).start;
    }

    /** Returns a game on an empty board of the usual size. */
    static Game onEmptyBoard() {
        return start().size(SIZE);
    }

    private Games() {
        // A constructor that throws only for a bad size is right, and main may rely on it.
        if (!BoardBasics.succeeds(() -> BoardBasics.ALL_SIZES.stream()
                .allMatch(size -> Program.current().create(size) != null))) {
            console.forgivingConstructors();
        }
        boolean setQueenSound =
                BoardBasics.succeeds(() -> BoardBasics.ofStudent().setQueenSound()
                        && !BoardBasics.ofStudent().leaky());
        boolean legalSound = setQueenSound
                && BoardBasics.succeeds(() -> LegalAnswers.ofStudent().errors().isEmpty()
                        && LegalAnswers.ofStudent().sideEffect().isEmpty());
        boolean legalRuns = BoardBasics.succeeds(
                () -> LegalAnswers.ofStudent().all().stream().anyMatch(seen -> seen.failure() == null));
        // Off the board, the student's own legal answers if it can: a range check there is a fair way to refuse the
        // move.
        replace(
                QueensApi.LEGAL,
                (call, board, own) ->
                        legalSound || (legalRuns && !onBoard(call)) ? own.run() : onBoard(call) && isFree(call, board));
        // A faulty setQueen still runs if it can, since main may rely on it to ask legal or to show the board.
        boolean setQueenFinishes =
                BoardBasics.succeeds(() -> BoardBasics.ofStudent().setQueenFinishes());
        replace(QueensApi.SET_QUEEN, (call, board, own) -> place(call, board, setQueenFinishes ? own : () -> null));
        if (Program.current().has(QueensApi.DISPLAY)) {
            boolean displayRuns = BoardBasics.succeeds(() -> !Drawings.ofStudent(5)
                    .draw(Position.peaceful(Drawings.ofStudent(5).size(), 1, 1))
                    .raw()
                    .isBlank());
            console.replacing(QueensApi.DISPLAY, (call, board, own) -> displayRuns ? own.run() : showPlaceholder());
        }
        Play play = console.start();
        start = new Game(InputStyle.of(play), play);
    }

    // A method that is not written cannot be called, so there is nothing to replace. A near miss goes to a person.
    private void replace(Signature method, Understudy replacement) {
        try {
            console.replacing(method, replacement);
        } catch (CheckFailure missing) {
            if (missing.verdict() != Verdict.NOT_WRITTEN) {
                throw missing;
            }
        }
    }

    private static boolean onBoard(Call call) {
        return Square.of(call).isOn(SIZE);
    }

    private boolean isFree(Call call, Object board) {
        return boards.getOrDefault(board, Position.of(SIZE)).isFree(Square.of(call));
    }

    private Object place(Call call, Object board, Understudy.Original own) throws Throwable {
        Object result = own.run();
        if (!Boolean.FALSE.equals(result)) {
            boards.put(board, boards.getOrDefault(board, Position.of(SIZE)).plus(Square.of(call)));
        }
        return result;
    }

    private static Object showPlaceholder() {
        System.out.println("[the board]");
        return null;
    }
}

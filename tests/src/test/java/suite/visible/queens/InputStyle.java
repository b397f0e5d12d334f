package suite.visible.queens;

import gradekit.harness.Dialogue;
import gradekit.harness.Play;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import java.util.InputMismatchException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The two ways in which programs that follow the handout differ in what they read.
 *
 * @param separator what goes between a row and its column: a line end, or something on one line
 * @param columnAfterGivingUp whether row -1 still needs a column
 */
public record InputStyle(String separator, boolean columnAfterGivingUp) {

    private static final Square FIRST = Square.at(2, 3);
    private static final Square SECOND = Square.at(4, 4);

    /** Finds a program's style by trying each. */
    public static InputStyle of(Play console) {
        InputStyle moves = findSeparator(console);
        requireTheHandoutsLoop(new Game(moves, console));
        InputStyle withColumn = new InputStyle(moves.separator, true);
        int plain = givingUpFits(new Game(moves, console));
        InputStyle style = plain < 2 && givingUpFits(new Game(withColumn, console)) > plain ? withColumn : moves;
        if (style.columnAfterGivingUp) {
            Program.current()
                    .note(
                            "Your game still asks for a column after row -1. The handout skips that question. You lost no points for this.");
        }
        if (!style.separator.equals("\n")) {
            Program.current().note("Your game reads the row and the column from one line. That was accepted.");
        }
        return style;
    }

    List<String> move(Square square) {
        return (square.row() + separator + square.column()).lines().toList();
    }

    List<String> giveUp() {
        return columnAfterGivingUp ? move(Square.at(-1, 0)) : List.of("-1");
    }

    private static InputStyle findSeparator(Play console) {
        InputStyle usual = new InputStyle("\n", false);
        for (String separator : List.of("\n", " ", ",", ", ")) {
            InputStyle style = new InputStyle(separator, false);
            if (new Game(style, console).size(8).move(FIRST).tookTheMove()) {
                return style;
            }
        }
        // A program that crashes or ends by itself is simply wrong. One that reads on may be playing some other game.
        Game game = new Game(usual, console).size(8).move(FIRST);
        Dialogue dialogue = game.play().dialogue();
        boolean rejectedTheInput = dialogue.failure()
                .filter(failure ->
                        failure.threw(InputMismatchException.class) || failure.threw(NumberFormatException.class))
                .isPresent();
        if (dialogue.waiting() || (rejectedTheInput && dialogue.linesRead() > 1 && !dialogue.metKnownTrap())) {
            throw playsByItself(game) ? allInMain() : unknown(game, "did not pass a first move to legal or setQueen");
        }
        return usual;
    }

    private static boolean playsByItself(Game game) {
        Dialogue dialogue = game.play().dialogue();
        boolean hasMethods =
                Program.current().has(QueensApi.LEGAL) || Program.current().has(QueensApi.SET_QUEEN);
        return !hasMethods
                || IntStream.rangeClosed(0, dialogue.linesRead())
                        .allMatch(step -> dialogue.calls(step).isEmpty());
    }

    private static CheckFailure allInMain() {
        return CheckFailure.cannotJudge(
                        "main",
                        "called neither legal nor setQueen for a first move",
                        "the checks follow a game by those calls")
                .hinting(
                        "Is the whole game written in main? The handout asks main to make a Queens object, and to call its methods.")
                .aboutTheCode();
    }

    // A question between two moves, such as "continue?", makes it another dialogue.
    private static void requireTheHandoutsLoop(Game start) {
        Game first = start.size(8).move(FIRST);
        if (!first.tookTheMove()
                || first.move(SECOND).tookTheMove()
                || !first.play().dialogue().waiting()) {
            return;
        }
        for (String answer : List.of("y", "yes", "1", "true", "")) {
            if (first.type(answer).move(SECOND).tookTheMove()) {
                throw unknown(first.type(answer).move(SECOND), "asks something more between two moves");
            }
        }
    }

    // A program that reaches a new board has surely understood. One that only ends may have ended for another reason.
    private static int givingUpFits(Game start) {
        Game gaveUp = start.size(8).giveUp();
        if (gaveUp.type("y").size(8).move(FIRST).tookTheMove()) {
            return 2;
        }
        return gaveUp.type("n").play().endedHere() ? 1 : 0;
    }

    private static CheckFailure unknown(Game game, String what) {
        return CheckFailure.cannotJudge("main", what, "the checks can follow only the handout's four steps")
                .showing(game.play().transcript())
                .hinting("Does your game ask for the size, then for a row and a column, and for nothing else?");
    }
}

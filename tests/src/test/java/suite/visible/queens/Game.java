package suite.visible.queens;

import gradekit.harness.Call;
import gradekit.harness.Play;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.outcome.CheckFailure;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A play of Queens, in the way in which this program wants its moves. */
public record Game(InputStyle style, Play play) {
    /** Starts the student's main with none of their methods replaced. */
    public static Game asItIs() {
        return Program.current().remember(Game.class, () -> {
            Program.fresh().create(4);
            Play play = Program.fresh()
                    .console()
                    .watching(QueensApi.LEGAL)
                    .watching(QueensApi.SET_QUEEN)
                    .watching(QueensApi.DISPLAY)
                    .start();
            return new Game(InputStyle.of(play), play);
        });
    }

    public Game size(int size) {
        return type(size);
    }

    public Game move(Square square) {
        return type(style.move(square).toArray());
    }

    public Game giveUp() {
        return type(style.giveUp().toArray());
    }

    public Game type(Object... lines) {
        return new Game(style, play.type(lines));
    }

    /** Returns the game's calls after the last line. What legal and display do inside, say on a scratch board, is theirs. */
    public List<Call> calls() {
        return play.calls().stream().filter(Game::isPartOfTheGame).toList();
    }

    private static boolean isPartOfTheGame(Call call) {
        return call.within()
                .map(outer -> outer.is(QueensApi.SET_QUEEN) && isPartOfTheGame(outer))
                .orElse(true);
    }

    public List<Call> calls(Signature method) {
        return calls().stream().filter(call -> call.is(method)).toList();
    }

    /**
     * Whether the program treated the last lines as a move, rightly or not. A program that asks legal about every
     * square, to see if any is left, has not.
     */
    public boolean tookTheMove() {
        long squaresAsked = calls(QueensApi.LEGAL).stream()
                .filter(call -> call.within().isEmpty())
                .map(Call::arguments)
                .distinct()
                .count();
        boolean newBoard = calls().stream().anyMatch(call -> call.method().equals(Call.CONSTRUCTOR));
        return !calls(QueensApi.SET_QUEEN).isEmpty() || (squaresAsked == 1 && !newBoard);
    }

    /** Whether a queen was placed after the last line. If setQueen returns false, or asks legal and is told no, none was. */
    public boolean placedAQueen() {
        List<Call> calls = calls();
        return calls(QueensApi.SET_QUEEN).stream()
                .anyMatch(placing -> !Boolean.FALSE.equals(placing.result())
                        && calls.stream()
                                .noneMatch(call -> call.is(QueensApi.LEGAL)
                                        && call.within().equals(Optional.of(placing))
                                        && call.arguments().equals(placing.arguments())
                                        && Boolean.FALSE.equals(call.result())));
    }

    public CheckFailure wrong(String actual, String expected) {
        return play.wrong(actual, expected);
    }

    /** Blames this point for what a later one showed, as the lines in between may have answered other questions. A crash is told where it happened. */
    public CheckFailure wrongAsSeenAt(Game later, String actual, String expected) {
        return (later.play.dialogue().failure().isPresent() ? later : this).wrong(actual, expected);
    }

    public void expectPlaced(Square square) {
        List<Call> placings = calls(QueensApi.SET_QUEEN);
        Optional<Call> stray =
                placings.stream().filter(call -> !square.isArgumentOf(call)).findFirst();
        if (placings.isEmpty() || stray.isPresent()) {
            List<Call> asked = stray.isPresent() ? placings : calls(QueensApi.LEGAL);
            throw wrong(
                            stray.map(call -> "called " + call).orElse("did not call setQueen"),
                            "a queen should go on the free square " + square)
                    .hintingIfNone(asked.size() == 1 ? square.hintOn(List.of(Square.of(asked.get(0)))) : "");
        }
    }

    /** Fails unless the program asks about a new board now. What follows an answer shows whether it has. */
    public Game expectQuestion(Square move) {
        Game yes = type("y");
        boolean understood =
                type("n").play.endedHere() || yes.size(8).move(move).tookTheMove();
        if (!play.dialogue().waiting() || (understood && play.shown().isBlank())) {
            throw wrong(
                    play.dialogue().waiting() ? "showed no question" : "ended",
                    "it should ask about a new board, and wait for the answer");
        }
        if (!understood) {
            throw yes.play.gotHere()
                    ? type("n")
                            .wrong(
                                    "wanted more input",
                                    "after row -1 it should ask about a new board, and n should end the program")
                    : yes.wrong("ended", "y should start a new board");
        }
        return this;
    }

    public void expectNothingPlaced(String why) {
        if (placedAQueen() || !play.gotHere()) {
            long boards = IntStream.rangeClosed(0, play.dialogue().linesRead())
                    .mapToObj(play.dialogue()::calls)
                    .flatMap(List::stream)
                    .filter(call -> call.method().equals(Call.CONSTRUCTOR) && isPartOfTheGame(call))
                    .count();
            throw wrong("called setQueen", why + ", so the move should be refused")
                    .hintingIfNone(
                            boards > 1
                                    ? "main has made " + boards
                                            + " Queens objects by now. Do all moves go to the same one?"
                                    : "");
        }
    }
}

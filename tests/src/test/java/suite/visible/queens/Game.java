package suite.visible.queens;

import gradekit.harness.Call;
import gradekit.harness.Dialogue;
import gradekit.harness.Signature;
import gradekit.harness.outcome.CheckFailure;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What has been typed so far, and what the program did with the last of it. Each method starts from the beginning. */
public final class Game {

    private final InputStyle style;
    private final Function<List<String>, Dialogue> console;
    private final List<String> lines;

    public Game(InputStyle style, Function<List<String>, Dialogue> console) {
        this(style, console, List.of());
    }

    private Game(InputStyle style, Function<List<String>, Dialogue> console, List<String> lines) {
        this.style = style;
        this.console = console;
        this.lines = lines;
    }

    public Game size(int size) {
        return type(String.valueOf(size));
    }

    public Game move(Square square) {
        return type(style.move(square).toArray(String[]::new));
    }

    public Game giveUp() {
        return type(style.giveUp().toArray(String[]::new));
    }

    public Game type(String... more) {
        return new Game(
                style, console, Stream.concat(lines.stream(), Stream.of(more)).toList());
    }

    public Dialogue dialogue() {
        return console.apply(lines);
    }

    public int step() {
        return lines.size();
    }

    /** Returns what the program showed after the last line. */
    public String shown() {
        return dialogue().shown(step());
    }

    /** Returns the game's calls after the last line. What legal and display do inside, say on a scratch board, is theirs. */
    public List<Call> calls() {
        return dialogue().calls(step()).stream().filter(Game::isPartOfTheGame).toList();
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
                                .noneMatch(it -> it.is(QueensApi.LEGAL)
                                        && it.within().equals(Optional.of(placing))
                                        && it.arguments().equals(placing.arguments())
                                        && Boolean.FALSE.equals(it.result())));
    }

    /** Whether the program read every line, and then ended. */
    public boolean endedHere() {
        return dialogue().ended() && dialogue().linesRead() == step();
    }

    public CheckFailure wrong(String actual, String expected) {
        return dialogue().wrongAt(step(), actual, expected);
    }

    public void expectPlaced(Square square) {
        List<Call> placings = calls(QueensApi.SET_QUEEN);
        Optional<Call> stray =
                placings.stream().filter(call -> !square.isArgumentOf(call)).findFirst();
        if (placings.isEmpty() || stray.isPresent()) {
            throw wrong(
                    stray.map(call -> "called " + call).orElse("did not call setQueen"),
                    "a queen should go on the free square " + square);
        }
    }

    public void expectNothingPlaced(String why) {
        if (placedAQueen()
                || dialogue().linesRead() < step()
                || dialogue().failure().isPresent()) {
            throw wrong("called setQueen", why + ", so the move should be refused");
        }
    }

    public void expectEnd() {
        if (!endedHere()) {
            throw wrong("went on and asked for more", "it should wait for the answer n, and then end");
        }
    }
}

package suite.hidden.pegjump;

import gradekit.harness.Instance;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import suite.visible.pegjump.Pegs;

/** What the student's maxJump did with one array: it returned a value, or it failed. */
record Answer(int[] pegLoc, int value, CheckFailure failure, boolean printedTheRightAnswer) {

    static Answer of(int[] pegLoc, Supplier<Instance.Reply> call) {
        try {
            Instance.Reply reply = call.get();
            int value = (int) reply.value();
            int right = Rules.TRUE.longest(Triangle.board(pegLoc));
            boolean printed = value != right && reply.printed().get().matches("(?s)(\\D*|.*\\D)" + right + "\\D*");
            return new Answer(pegLoc, value, null, printed);
        } catch (CheckFailure failure) {
            return new Answer(pegLoc, -1, failure, false);
        }
    }

    int board() {
        return Triangle.board(pegLoc);
    }

    boolean is(int expected) {
        return failure == null && value == expected;
    }

    boolean isRight() {
        return is(Rules.TRUE.longest(board()));
    }

    boolean sameAs(Answer other) {
        return (failure == null) == (other.failure == null) && value == other.value;
    }

    boolean ended(Verdict verdict) {
        return failure != null && failure.verdict() == verdict;
    }

    boolean threw(Class<? extends Throwable> kind) {
        return failure != null && failure.threw(kind);
    }

    boolean undecided() {
        return failure != null && failure.verdict().undecided();
    }

    /** Tells what is wrong with this answer, with a best game drawn jump by jump. */
    CheckFailure explain() {
        if (undecided() || ended(Verdict.NOT_WRITTEN)) {
            return failure;
        }
        int right = Rules.TRUE.longest(board());
        CheckFailure told = failure != null ? failure : CheckFailure.wrong(Pegs.call(pegLoc), "returned " + value, "");
        String expected = failure != null ? "it should return " + right : Pegs.expected(right, value);
        return told.expecting(expected).showing(drawing(value > right ? List.of() : Rules.TRUE.bestGame(board())));
    }

    private Evidence drawing(List<Jump> game) {
        int board = board();
        List<Evidence.Grid> grids = new ArrayList<>(List.of(grid("Start", board, null)));
        for (Jump jump : game) {
            board = jump.after(board);
            grids.add(grid(jump.from() + " jumps over " + jump.over(), board, jump));
        }
        return new Evidence.Grids(grids);
    }

    private static Evidence.Grid grid(String caption, int board, Jump last) {
        return Pegs.grid(caption, hole -> cell(hole, board, last));
    }

    private static Evidence.Cell cell(int hole, int board, Jump last) {
        if (Triangle.has(board, hole)) {
            return new Evidence.Cell(
                    String.valueOf(hole),
                    last != null && last.to() == hole ? Evidence.Mark.FOCUS : Evidence.Mark.PIECE);
        }
        boolean justLeft = last != null && (last.from() == hole || last.over() == hole);
        return justLeft ? new Evidence.Cell(".", Evidence.Mark.PATH) : Evidence.Cell.EMPTY;
    }
}

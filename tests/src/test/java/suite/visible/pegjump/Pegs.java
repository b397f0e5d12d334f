package suite.visible.pegjump;

import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.outcome.Evidence;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The method that the PegJump handout asks for. */
public final class Pegs {

    public static final Signature MAX_JUMP =
            Signature.of(int.class, "maxJump", int[].class).declared("public");

    private Pegs() {}

    /** Asks a new object of the program. */
    public static Instance.Reply ask(Program program, int... pegLoc) {
        return program.receiverFor(MAX_JUMP).ask(MAX_JUMP, (Object) pegLoc);
    }

    public static String call(int... pegLoc) {
        return MAX_JUMP.call((Object) pegLoc);
    }

    /** Draws the triangle, with a cell for each hole. */
    public static Evidence.Grid grid(String caption, IntFunction<Evidence.Cell> cell) {
        return new Evidence.Grid(
                caption,
                IntStream.range(0, 4)
                        .mapToObj(row -> IntStream.rangeClosed(0, row)
                                .map(place -> row * (row + 1) / 2 + place)
                                .mapToObj(cell)
                                .toList())
                        .toList());
    }

    /** Says what the right answer is, in a way that fits the wrong one. */
    public static String expected(int right, int given) {
        if (right == 0) {
            return "no jump is possible";
        }
        if (given > right) {
            return "no game has more than " + right + (right == 1 ? " jump" : " jumps");
        }
        return right + (right == 1 ? " jump is" : " jumps are") + " possible";
    }
}

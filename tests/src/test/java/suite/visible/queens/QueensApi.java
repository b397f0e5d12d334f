package suite.visible.queens;

import gradekit.harness.Signature;

/** The methods that the Queens handout asks for. */
public final class QueensApi {

    public static final Signature LEGAL =
            Signature.of(boolean.class, "legal", int.class, int.class).declared("public");
    public static final Signature SET_QUEEN =
            Signature.of(void.class, "setQueen", int.class, int.class).declared("public");
    public static final Signature DISPLAY = Signature.of(void.class, "display")
            .declared("public")
            .orNamed(
                    "(?i)(display|show|print|draw|render)_?(the|current)?(board|grid|chessboard|config(uration)?|queens)?");

    private QueensApi() {}
}

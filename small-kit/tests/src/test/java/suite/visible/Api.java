package suite.visible;

import gradekit.harness.Signature;
import java.util.List;

public final class Api {
    public static final Signature HIGHEST = Signature.of(int.class, "highest", int[].class);
    public static final Signature ADD = new Signature(int.class, "add", List.of(int.class), "");
    public static final Signature DISPLAY = Signature.of(void.class, "display").orNamed("show|print");
}

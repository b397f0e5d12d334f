package gradekit.harness.run;

import java.io.InputStream;
import java.io.PrintStream;

/** What {@code System.in}, {@code out} and {@code err} are at some moment. */
public record Streams(InputStream in, PrintStream out, PrintStream err) {
    public static Streams now() {
        return new Streams(System.in, System.out, System.err);
    }

    public void install() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }
}

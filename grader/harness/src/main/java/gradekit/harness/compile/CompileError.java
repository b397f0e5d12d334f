package gradekit.harness.compile;

import gradekit.harness.outcome.SourceLine;
import java.util.stream.Stream;

/**
 * One of the compiler's errors.
 *
 * @param position where in its source it is, counted in characters
 * @param code the compiler's own name for it, such as {@code compiler.err.missing.ret.stmt}
 */
public record CompileError(Source source, int position, String message, String code) {
    public SourceLine line() {
        return source.lineAt(position);
    }

    /** Whether its code starts with one of these, after {@code compiler.err.}. */
    public boolean is(String... kinds) {
        return Stream.of(kinds).anyMatch(kind -> code.startsWith("compiler.err." + kind));
    }

    public String lineText() {
        return source.text().substring(source.lineStart(position), source.lineEnd(position));
    }

    int column() {
        return position - source.lineStart(position);
    }
}

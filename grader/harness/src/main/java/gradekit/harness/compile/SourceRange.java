package gradekit.harness.compile;

import gradekit.harness.outcome.SourceLine;

/** A stretch of a source file, from its first character to just after its last. */
public interface SourceRange {
    Source source();

    int start();

    int end();

    default boolean contains(SourceRange part) {
        return start() <= part.start() && part.end() <= end() && source().equals(part.source());
    }

    default boolean holds(CompileError error) {
        return start() <= error.position() && error.position() < end() && source().equals(error.source());
    }

    /** Returns the line on which it starts. */
    default SourceLine line() {
        return source().lineAt(Math.max(0, start()));
    }
}

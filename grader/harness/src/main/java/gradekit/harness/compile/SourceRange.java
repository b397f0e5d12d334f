package gradekit.harness.compile;

/** A stretch of a source file, from its first character to just after its last. */
public interface SourceRange {
    Source source();

    int start();

    int end();
}

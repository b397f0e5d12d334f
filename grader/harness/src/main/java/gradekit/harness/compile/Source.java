package gradekit.harness.compile;

import gradekit.harness.outcome.SourceLine;
import org.apache.commons.lang3.StringUtils;

/** A student's source file, decoded, with line feeds for line ends. */
public record Source(String path, String text) {
    private static final String PROVIDED = "(provided)/";

    /** Returns one of the instructor's files, under a path that tells it from the student's. */
    public static Source provided(Source file) {
        return new Source(PROVIDED + file.path, file.text);
    }

    public static boolean isProvided(String path) {
        return path.startsWith(PROVIDED);
    }

    public SourceLine lineAt(int position) {
        return new SourceLine(path, 1 + StringUtils.countMatches(text.substring(0, position), "\n"));
    }

    /** Whether a line is in this file, and is more than braces or a jump, for which coverage means little. */
    public boolean hasCodeAt(SourceLine line) {
        return line.file().equals(path)
                && text.lines()
                        .skip(line.number() - 1L)
                        .limit(1)
                        .noneMatch(code -> code.matches("([\\s{};]|break|continue|else)*+"));
    }

    public int lineStart(int position) {
        return text.lastIndexOf('\n', position - 1) + 1;
    }

    public int lineEnd(int position) {
        int end = text.indexOf('\n', position);
        return end < 0 ? text.length() : end;
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether its name has an ending. Without one, it counts only as a slip. */
    public boolean hasEnding() {
        return fileName().contains(".");
    }
}

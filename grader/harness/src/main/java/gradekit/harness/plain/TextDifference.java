package gradekit.harness.plain;

import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.Terminal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a text first differs from the expected one.
 *
 * @param at the number of characters that agree
 */
record TextDifference(String yours, String right, int at) {
    private static final int LONGEST_PLAIN_TEXT = 60;

    /** Two parts of a sentence: what was found, such as {@code "a" as line 2}, and what was expected. */
    record Words(String actual, String expected) {}

    static TextDifference of(String yours, String right) {
        return new TextDifference(yours, right, Math.max(0, StringUtils.indexOfDifference(yours, right)));
    }

    /** Whether a sentence that quotes both texts would be hard to read. */
    boolean isLong() {
        return Stream.of(yours, right)
                .anyMatch(text -> text.strip().contains("\n") || text.length() > LONGEST_PLAIN_TEXT);
    }

    /** Describes the line that differs. */
    Words inWords() {
        int start = right.lastIndexOf('\n', at - 1) + 1;
        String own = StringUtils.substringBefore(yours.substring(start), '\n');
        String wanted = StringUtils.substringBefore(right.substring(start), '\n');
        String line = "line " + lineNumber();
        if (own.equals(wanted) || Math.max(own.length(), wanted.length()) > LONGEST_PLAIN_TEXT) {
            return new Words("a text that differs from the expected one in " + line, "");
        } else if (start == yours.length()) {
            return new Words("no " + line, "there should be one that reads " + quoted(wanted));
        }
        return new Words(
                quoted(own) + " as " + line + " of the text",
                start == right.length() ? "there should be no such line" : "that line should be " + quoted(wanted));
    }

    /** Returns the line of the student's text that differs. */
    String yourLine() {
        String rest = yours.substring(yours.lastIndexOf('\n', at - 1) + 1);
        return StringUtils.abbreviate(StringUtils.substringBefore(rest, '\n'), 2 * LONGEST_PLAIN_TEXT);
    }

    private int lineNumber() {
        return StringUtils.countMatches(right.substring(0, at), '\n') + 1;
    }

    /** Adds both lines with a mark under the difference, where the sentence does not show it well enough. */
    CheckFailure shownWith(CheckFailure failure) {
        boolean onlyBlanks = StringUtils.deleteWhitespace(yours).equals(StringUtils.deleteWhitespace(right));
        if (!(isLong() || onlyBlanks) || yours.equals(right)) {
            return failure;
        }
        int start = Math.max(right.lastIndexOf('\n', at - 1) + 1, at - LONGEST_PLAIN_TEXT / 2);
        String agreeing = "expected: " + quoted(right.substring(start, at));
        String mark = StringUtils.leftPad("^", agreeing.length());
        CheckFailure shown = failure.showing(new Evidence.Text(
                "The first difference, in line " + lineNumber(),
                "yours:    " + lineFrom(start, yours) + "\nexpected: " + lineFrom(start, right) + "\n" + mark));
        if (right.strip().contains("\n")) {
            shown = shown.showing(new Evidence.Text("The whole of the expected text", Dialogue.excerpt(right)));
        }
        return onlyBlanks ? shown.hinting("The two differ only in blanks or line breaks.") : shown;
    }

    /** Returns the piece of output that holds the difference, if the text is what was printed. */
    Optional<Terminal.Write> findIn(List<Terminal.Write> writes) {
        int start = writes.stream().map(Terminal.Write::text).collect(joining()).lastIndexOf(yours);
        if (start < 0 || at == yours.length()) {
            return Optional.empty();
        }
        int left = start + at;
        for (Terminal.Write write : writes) {
            left -= write.text().length();
            if (left < 0) {
                return Optional.of(write);
            }
        }
        return Optional.empty();
    }

    private static String lineFrom(int start, String text) {
        if (start == text.length()) {
            return "(nothing more)";
        }
        int end = text.indexOf('\n', start);
        return quoted(
                StringUtils.abbreviate(text.substring(start, end < 0 ? text.length() : end + 1), LONGEST_PLAIN_TEXT));
    }

    private static String quoted(String text) {
        return new JavaText(String::valueOf).literal(text);
    }
}

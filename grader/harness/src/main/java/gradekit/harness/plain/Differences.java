package gradekit.harness.plain;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.run.JavaText;
import org.apache.commons.lang3.StringUtils;
import org.opentest4j.AssertionFailedError;

/** Points out how two values differ, where a sentence that holds both does not show it. */
final class Differences {
    private static final int LONGEST_PLAIN_TEXT = 60;

    private Differences() {}

    /** AssertJ hands over texts that it has quoted already, and JUnit the values. */
    static boolean isAssertJs(Throwable failed) {
        return String.valueOf(failed.getMessage()).contains("\n but was: ");
    }

    static CheckFailure explained(CheckFailure failure, AssertionFailedError failed) {
        Object actual = failed.getActual().getEphemeralValue();
        Object expected = failed.getExpected().getEphemeralValue();
        if (actual instanceof String yours && expected instanceof String right) {
            return isAssertJs(failed)
                    ? ofTexts(failure, StringUtils.unwrap(yours, '"'), StringUtils.unwrap(right, '"'))
                    : ofTexts(failure, yours, right);
        }
        return Linker.isStudents(actual) && Linker.isStudents(expected) && !(actual instanceof Enum<?>)
                ? failure.hinting(
                        "These are two of your objects. If both are right, does your equals(Object) say that they are equal?")
                : failure;
    }

    private static CheckFailure ofTexts(CheckFailure failure, String yours, String right) {
        int at = StringUtils.indexOfDifference(yours, right);
        boolean onlyBlanks = StringUtils.deleteWhitespace(yours).equals(StringUtils.deleteWhitespace(right));
        if (at < 0 || !(onlyBlanks || right.contains("\n") || right.length() > LONGEST_PLAIN_TEXT)) {
            return failure;
        }
        String same = right.substring(0, at);
        int start = Math.max(same.lastIndexOf('\n') + 1, at - LONGEST_PLAIN_TEXT / 2);
        CheckFailure shown = failure.showing(new Evidence.Text(
                "The first difference, in line " + (StringUtils.countMatches(same, '\n') + 1),
                "yours:    " + lineFrom(start, yours) + "\nexpected: " + lineFrom(start, right)));
        return onlyBlanks ? shown.hinting("The two differ only in blanks or line breaks.") : shown;
    }

    private static String lineFrom(int start, String text) {
        int end = text.indexOf('\n', start);
        String line = text.substring(start, end < 0 ? text.length() : end + 1);
        return new JavaText(String::valueOf).of(StringUtils.abbreviate(line, LONGEST_PLAIN_TEXT));
    }
}

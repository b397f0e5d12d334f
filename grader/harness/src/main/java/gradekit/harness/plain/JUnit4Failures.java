package gradekit.harness.plain;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.ComparisonFailure;
import org.junit.internal.ArrayComparisonFailure;
import org.opentest4j.AssertionFailedError;

/** Puts JUnit 4's failures into Jupiter's form, so that both are reported in the same words. */
final class JUnit4Failures {
    private static final Pattern UNEQUAL = Pattern.compile("(?s)(.*?) ?expected:<(.*)> but was:<(.*)>");
    private static final Pattern THREW_NOTHING = Pattern.compile(
            "(?s)(?:Expected exception: |.*expected (?=\\S+ to be thrown)|Expected test to throw \\(?an instance of )([\\w.$]+)( to be thrown, but nothing was thrown| and .*)?");
    private static final Pattern THREW_ANOTHER =
            Pattern.compile("(?is).*unexpected exception.* expected:?<([\\w.$]+)> but was.*");

    private static final Pattern AT_AN_INDEX = Pattern.compile(
            "(?s)(.*?):? ?arrays first differed at element ((?:\\[\\d+])+); expected:<(.*)> but was:<(.*)>");

    private JUnit4Failures() {}

    /** Returns the failure that Jupiter would have thrown. Anything that is not JUnit 4's comes back as it is. */
    static Throwable asJupiters(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        if (frames.length == 0
                || !frames[0].getClassName().matches("(org\\.junit\\.(?!jupiter|platform)|junit\\.).*")) {
            return thrown;
        }
        Throwable translated = translate(thrown, String.valueOf(thrown.getMessage()));
        translated.setStackTrace(frames);
        return translated;
    }

    private static Throwable translate(Throwable thrown, String message) {
        Matcher another = THREW_ANOTHER.matcher(message);
        Matcher nothing = THREW_NOTHING.matcher(message);
        Matcher element = AT_AN_INDEX.matcher(message);
        Matcher unequal = UNEQUAL.matcher(message);
        if (another.matches()) {
            return new AssertionFailedError(
                    "Unexpected exception type thrown, expected: <" + another.group(1) + ">", thrown.getCause());
        } else if (element.matches()) {
            String where = remark(element.group(1)) + "array contents differ at index " + element.group(2);
            return new AssertionFailedError(where, new Printed(element.group(3)), new Printed(element.group(4)));
        } else if (thrown instanceof ArrayComparisonFailure || !unequal.matches()) {
            return nothing.matches()
                    ? new AssertionFailedError("Expected " + nothing.group(1) + " to be thrown, but nothing was thrown")
                    : thrown;
        }
        String remark = remark(unequal.group(1));
        return thrown instanceof ComparisonFailure texts
                ? new AssertionFailedError(remark, texts.getExpected(), texts.getActual())
                : new AssertionFailedError(remark, new Printed(unequal.group(2)), new Printed(unequal.group(3)));
    }

    private static String remark(String instructorsWords) {
        return instructorsWords.isEmpty() ? "" : instructorsWords + " ==> ";
    }

    /** A value of which JUnit 4 has kept only the text. */
    private record Printed(String text) {
        @Override
        public String toString() {
            return text;
        }
    }
}

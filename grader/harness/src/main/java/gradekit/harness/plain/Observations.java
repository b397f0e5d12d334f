package gradekit.harness.plain;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.plain.JdkWatcher.TextSearch;
import java.lang.reflect.Member;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of the student's program while a test ran.
 *
 * @param search the test's last look for a piece of a text
 * @param title names the test
 */
record Observations(
        CallLog log, ElementReads readings, @Nullable TextSearch search, GuardedClasses classes, String title) {

    Optional<CallLog.Entry> lastCall() {
        return log.last(call -> true);
    }

    /** Returns a failure of what one of the student's members has given, at the line that declares it. */
    CheckFailure wrong(String expression, @Nullable Member member, String actual, String expected) {
        CheckFailure failure = CheckFailure.wrong(expression, actual, expected);
        if (member == null) {
            return failure;
        }
        SourceLine line = classes.build().declarationOf(member).orElse(null);
        return new FieldChanges(classes.build(), log).traceBack(failure.at(line), member);
    }

    CheckFailure wrong(CallLog.Entry call, String actual, String expected) {
        return wrong(call.call(), call.member(), actual, expected);
    }

    /** Names the test as the subject of a sentence. Its last call may have no part in the failure, so that is not named. */
    String theCheck() {
        return title.isEmpty() ? "The check" : "The check \"" + title + "\"";
    }

    /** Returns the line of the test at which something was thrown. */
    static int testLine(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> "tests".equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .map(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(-1);
    }
}

package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.harness.Dialogue;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.Parts;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.JavaText;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.ValueWrapper;

/**
 * Words what a plain test has thrown as a failure of the student's calls. It blames one call only where that is certain.
 *
 * @param title names a test that has made no call, as one that looks at a class by reflection
 * @param amongSeveral whether it failed inside {@code assertAll}, so that later calls followed
 */
record TestFailures(CallLog log, @Nullable TextSearch search, Build build, String title, boolean amongSeveral) {

    private static final Pattern SHOULD_THROW = Pattern.compile(
            "Expected (\\S+) to be thrown, but nothing was thrown|Unexpected exception type thrown, expected: <([^>]+)>|Expecting code to raise a throwable");
    private static final Pattern SHOULD_BE_OF_KIND =
            Pattern.compile("(?:to be (?:exactly )?an instance of:|Expected: an instance of)\\s+(\\S+)");
    private static final Pattern NOT_A_KIND = Pattern.compile(
            "[Cc]lass (\\S+) (?:cannot be cast to class|does not implement the requested interface) (java\\.\\S+(?:able|ator))($| \\(\\1 is in unnamed module of loader 'student')");
    private static final Pattern QUOTED_OR_BLANK = Pattern.compile("\"[^\"]*+\"|\\s++");
    private static final int LONGEST_SENTENCE = 200;

    private static boolean isTimeout(Throwable thrown) {
        return thrown instanceof TimeoutException
                || (thrown instanceof AssertionFailedError
                        && String.valueOf(thrown.getMessage()).contains("execution exceeded timeout of"));
    }

    /** Returns the failure of the call that threw this, if one did. */
    Optional<CheckFailure> ofCallThatThrew(@Nullable Throwable thrown) {
        return log.last(it -> thrown != null
                        && it.ending().thrown() == thrown
                        && it.ending().failure() != null)
                .map(it -> {
                    CheckFailure failure = requireNonNull(it.ending().failure());
                    return it.ending().terminal().ranOut() && failure.threw(NoSuchElementException.class)
                            ? failure.hinting(
                                    "Nothing more was typed. Does your program read more often than the handout says?")
                            : failure;
                });
    }

    CheckFailure of(Throwable original) {
        Throwable thrown = JUnit4Failures.asJupiters(original);
        if (thrown instanceof MultipleFailuresError all && all.hasFailures()) {
            Throwable first = all.getFailures().get(0);
            return ofCallThatThrew(first).orElseGet(() -> new TestFailures(log, null, build, title, true).of(first));
        }
        if (isTimeout(thrown)) {
            return new CheckFailure(
                            Verdict.OVER_LIMIT, Failure.of("Your code", "took longer than this check allows", ""))
                    .causedBy(TimeoutException.class);
        }
        if (thrown instanceof AssertionError) {
            return exceptionExpected(thrown)
                    .or(() -> otherException(thrown))
                    .or(() -> ofCallThatThrew(thrown.getCause()))
                    .or(() ->
                            thrown instanceof AssertionFailedError it && it.isExpectedDefined() && it.isActualDefined()
                                    ? Optional.of(unequal(it))
                                    : Optional.empty())
                    .orElseGet(() -> quoting("failed", requireNonNullElse(thrown.getMessage(), "")));
        }
        // The test passes with the solution, so it has stumbled over something that the student's code gave it.
        String name = thrown.getClass().getSimpleName();
        if (thrown instanceof NullPointerException
                && lastCall().filter(it -> it.result().equals("null")).isPresent()) {
            return wrong(lastCall().orElseThrow(), "returned null", "the check needs an object to go on with");
        }
        Matcher cast = NOT_A_KIND.matcher(String.valueOf(thrown.getMessage()));
        if (cast.find()) {
            return Binding.notA(Parts.simpleName(cast.group(1)), Parts.simpleName(cast.group(2)));
        }
        if (thrown instanceof NoSuchFieldException || thrown instanceof NoSuchMethodException) {
            return CheckFailure.wrong(subject(), "did not find " + thrown.getMessage(), "")
                    .hinting("Is it named and declared as in the handout, and public if it is public there?");
        }
        CheckFailure stumbled = quoting(
                "could not go on (" + name + ")",
                thrown instanceof NullPointerException ? "" : requireNonNullElse(thrown.getMessage(), ""));
        return (log.calls() == 0 && !(thrown instanceof ReflectiveOperationException)) || thrown instanceof Error
                ? new CheckFailure(Verdict.CANNOT_JUDGE, stumbled.failure())
                : stumbled;
    }

    private Optional<CheckFailure> exceptionExpected(Throwable thrown) {
        Matcher it = SHOULD_THROW.matcher(String.valueOf(thrown.getMessage()));
        if (!it.find()) {
            return Optional.empty();
        }
        String expected = "it should throw "
                + Parts.simpleName(requireNonNullElse(it.group(1), requireNonNullElse(it.group(2), "an exception")));
        return it.group(2) != null
                ? ofCallThatThrew(thrown.getCause())
                        .map(failure -> failure.expecting(expected).hinting(""))
                : lastCall()
                        .filter(call -> call.ending().thrown() == null && !amongSeveral)
                        .map(call -> wrong(call, "threw nothing", expected));
    }

    // AssertJ and JUnit 4's rule name the exception that they have caught only in their messages.
    private Optional<CheckFailure> otherException(Throwable failed) {
        String message = String.valueOf(failed.getMessage());
        Matcher kind = SHOULD_BE_OF_KIND.matcher(message);
        return lastCall()
                .map(it -> it.ending().thrown())
                .filter(it -> message.contains(it.getClass().getName()) && kind.find())
                .flatMap(this::ofCallThatThrew)
                .map(it -> it.verdict() == Verdict.NOT_WRITTEN
                        ? it
                        : it.expecting("it should throw " + Parts.simpleName(kind.group(1)))
                                .hinting(""));
    }

    private CheckFailure unequal(AssertionFailedError failed) {
        int line = testLine(failed);
        String actual = text(failed.getActual(), failed);
        String expected = text(failed.getExpected(), failed);
        boolean yesOrNo = actual.matches("true|false");
        if (yesOrNo && search != null && search.testLine() == line && actual.equals(String.valueOf(search.found()))) {
            String part = search.verb() + " " + log.java.of(search.part());
            CheckFailure failure = search.found()
                    ? CheckFailure.wrong("The text from your code", "does " + part, "it should not")
                    : CheckFailure.wrong("The text from your code", "does not " + part, "");
            return log.sawOutput()
                    ? failure
                    : failure.showing(new Evidence.Text("The text", Dialogue.excerpt(search.text())));
        }
        // JUnit gives the line of the assertAll, and not that of the assertion in it.
        List<CallLog.Entry> fitting =
                log.all(it -> it.testLine() >= line && it.result().equals(actual));
        Optional<CallLog.Entry> source = amongSeveral
                ? fitting.stream().findFirst().filter(it -> fitting.size() == 1 && !yesOrNo)
                : lastCall().filter(it -> it.result().equals(actual) && (it.testLine() == line || !yesOrNo));
        CheckFailure failure = source.map(it -> wrong(it, "returned " + actual, "it should return " + expected))
                .orElseGet(() -> yesOrNo
                        ? quoting("failed", "")
                        : CheckFailure.wrong(
                                subject(),
                                JavaText.steady("found " + actual),
                                JavaText.steady("expected " + expected)));
        failure = Differences.explained(failure, failed);
        String remark = StringUtils.substringBefore(String.valueOf(failed.getMessage()), " ==> ");
        return remark.equals(String.valueOf(failed.getMessage()))
                ? failure
                : failure.showing(new Evidence.Text("The check says", Dialogue.excerpt(remark)));
    }

    private String text(ValueWrapper value, Throwable failed) {
        Object object = value.getEphemeralValue();
        boolean worded = object != null
                && (GuardedClasses.isStudents(object.getClass())
                        || (object instanceof String && Differences.isAssertJs(failed)));
        return worded
                ? StringUtils.abbreviate(value.getStringRepresentation().replace("\n", "\\n"), LONGEST_SENTENCE)
                : new JavaText(it -> value.getStringRepresentation()).of(object);
    }

    private CheckFailure quoting(String what, String message) {
        String text = JavaText.steady(message.replaceAll("(?m)^\\h*(at \\S+|\\.\\.\\.)\\(.*\\)$\n?", ""))
                .strip();
        // Inside quotes, each blank and line break may be the very point.
        String line = QUOTED_OR_BLANK
                .matcher(text)
                .replaceAll(it -> it.group().isBlank()
                        ? " "
                        : Matcher.quoteReplacement(it.group().replace("\n", "\\n")));
        String sentence = StringUtils.stripEnd(line, ".");
        return sentence.length() > LONGEST_SENTENCE
                ? CheckFailure.wrong(subject(), what, "")
                        .showing(new Evidence.Text("The check says", Dialogue.excerpt(text)))
                : CheckFailure.wrong(subject(), sentence.isEmpty() ? what : what + ": " + sentence, "");
    }

    private String subject() {
        return log.last(it -> !(it.member() instanceof Constructor<?>))
                .or(this::lastCall)
                .filter(it -> !amongSeveral)
                .map(it -> "After " + it.call() + ", the check")
                .orElse(
                        log.calls() > 0 || title.isEmpty()
                                ? "The check"
                                : "The check \"" + title.replaceFirst("\\(.*\\)$", "") + "\"");
    }

    private Optional<CallLog.Entry> lastCall() {
        return log.last(it -> true);
    }

    private CheckFailure wrong(CallLog.Entry call, String actual, String expected) {
        SourceLine line =
                Optional.ofNullable(call.member()).flatMap(build::declarationOf).orElse(null);
        return new CheckFailure(
                Verdict.WRONG_ANSWER, Failure.of(call.call(), actual, expected).at(line));
    }

    private static int testLine(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(it -> "tests".equals(it.getClassLoaderName()) && it.getLineNumber() > 0)
                .map(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(-1);
    }
}

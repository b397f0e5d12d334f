package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.harness.Dialogue;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.JavaText;
import java.lang.reflect.Field;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/**
 * Words what a plain test has thrown as a failure of the student's calls. It blames one call only where that is certain.
 *
 * @param amongSeveral whether it failed inside {@code assertAll}, so that later calls followed
 */
record TestFailures(Observations seen, boolean amongSeveral) {

    private static final Pattern SHOULD_THROW = Pattern.compile(
            "Expected (\\S+) to be thrown, but nothing was thrown|Unexpected exception type thrown, expected: <([^>]+)>|Expecting code to raise a throwable");
    private static final Pattern SHOULD_BE_OF_KIND =
            Pattern.compile("(?:to be (?:exactly )?an instance of:|Expected: an instance of)\\s+(\\S+)");
    private static final Pattern NOT_A_KIND = Pattern.compile(
            "[Cc]lass (\\S+) (?:cannot be cast to class|does not implement the requested interface) (java\\.\\S+(?:able|ator))($| \\(\\1 is in unnamed module of loader 'student')");
    private static final Pattern NO_SUCH_CONSTANT = Pattern.compile("No enum constant (?:\\S+\\.)?(\\w+)\\.(\\w+)$");
    private static final Pattern QUOTED_OR_BLANK = Pattern.compile("\"[^\"]*+\"|\\s++");
    private static final Pattern OWN_MESSAGE = Pattern.compile("(?s)(.+?) ==> .*|\\[(.+?)] \\n.*");
    private static final Pattern STACK_FRAME = Pattern.compile("(?m)^\\h*(at \\S+|\\.\\.\\.)\\(.*\\)$\n?");
    private static final int LONGEST_SENTENCE = 200;

    private static boolean isTimeout(Throwable thrown) {
        return thrown instanceof TimeoutException
                || (thrown instanceof AssertionFailedError
                        && String.valueOf(thrown.getMessage()).contains("execution exceeded timeout of"));
    }

    /** Returns the failure of the call that threw this, if one did. */
    Optional<CheckFailure> ofCallThatThrew(@Nullable Throwable thrown) {
        return seen.log()
                .last(call -> thrown != null
                        && call.ending().thrown() == thrown
                        && call.ending().failure() != null)
                .map(call -> failureOf(call.ending()));
    }

    private static CheckFailure failureOf(CallRunner.Result ending) {
        CheckFailure failure = requireNonNull(ending.failure());
        return ending.terminal().ranOutOfInput() && failure.threw(NoSuchElementException.class)
                ? failure.hinting("Nothing more was typed. Does your program read more often than the handout says?")
                : failure;
    }

    CheckFailure describe(Throwable original) {
        Throwable thrown = JUnit4Failures.asJupiters(original);
        if (thrown instanceof MultipleFailuresError all && all.hasFailures()) {
            Throwable first = all.getFailures().get(0);
            return ofCallThatThrew(first).orElseGet(() -> new TestFailures(seen, true).describe(first));
        }
        if (isTimeout(thrown)) {
            return new CheckFailure(
                            Verdict.OVER_LIMIT, Failure.of("Your code", "took longer than this check allows", ""))
                    .causedBy(TimeoutException.class);
        }
        return thrown instanceof AssertionError ? ofAssertion(thrown) : ofException(thrown);
    }

    // The test passes with the solution, so it has stumbled over something that the student's code gave it.
    private CheckFailure ofException(Throwable thrown) {
        Optional<CallLog.Entry> returnedNull =
                seen.lastCall().filter(call -> call.result().equals("null"));
        if (thrown instanceof NullPointerException && returnedNull.isPresent()) {
            return seen.wrong(returnedNull.get(), "returned null", "the check needs an object to go on with");
        }
        Matcher constant = NO_SUCH_CONSTANT.matcher(ExceptionUtils.getRootCauseMessage(thrown));
        if (constant.find()) {
            String actual = "has no constant " + constant.group(2);
            return CheckFailure.wrong("Your enum " + constant.group(1), actual, "the check asks for one")
                    .hinting("Is it missing, or spelt in another way?");
        }
        Matcher cast = NOT_A_KIND.matcher(String.valueOf(thrown.getMessage()));
        if (cast.find()) {
            return Binding.notA(ExerciseClasses.simpleName(cast.group(1)), ExerciseClasses.simpleName(cast.group(2)));
        }
        if (thrown instanceof NoSuchFieldException || thrown instanceof NoSuchMethodException) {
            return CheckFailure.wrong(seen.theCheck(), "did not find " + thrown.getMessage(), "")
                    .hinting("Is it named and declared as in the handout, and public if it is public there?");
        }
        String message = thrown instanceof NullPointerException ? "" : requireNonNullElse(thrown.getMessage(), "");
        CheckFailure stumbled = quoting("could not go on (" + thrown.getClass().getSimpleName() + ")", message);
        boolean reachedTheProgram = seen.log().calls() > 0 || thrown instanceof ReflectiveOperationException;
        return reachedTheProgram && !(thrown instanceof Error)
                ? stumbled
                : new CheckFailure(Verdict.CANNOT_JUDGE, stumbled.failure());
    }

    // The instructor's own message becomes the headline. Where nothing more is known, it is all that is said.
    private CheckFailure ofAssertion(Throwable failed) {
        String message = requireNonNullElse(failed.getMessage(), "");
        Matcher marked = OWN_MESSAGE.matcher(message);
        String own = marked.matches() ? requireNonNullElse(marked.group(1), marked.group(2)) : "";
        String headline = StringUtils.abbreviate(JavaText.withoutAddresses(own).strip(), LONGEST_SENTENCE);
        Optional<Mismatch> mismatch =
                failed instanceof AssertionFailedError error && error.isExpectedDefined() && error.isActualDefined()
                        ? Optional.of(new Mismatch(error, seen, amongSeveral))
                        : Optional.empty();
        Optional<CheckFailure> known = exceptionExpected(failed)
                .or(() -> otherException(failed))
                .or(() -> ofCallThatThrew(failed.getCause()))
                .or(() -> mismatch.flatMap(Mismatch::describe))
                .or(() -> ofNull(failed));
        if (known.isPresent()) {
            return withHeadline(known.get(), headline);
        }
        if (mismatch.isPresent()) {
            return headline.isEmpty() ? quoting("failed", "") : saying(headline);
        }
        // A library's message says what it expected. One that does not is the instructor's, as from fail.
        boolean bare = own.isEmpty()
                && !message.isBlank()
                && message.length() <= LONGEST_SENTENCE
                && !message.matches("(?is).*(expect|\\n|but was).*");
        if (bare) {
            return saying(JavaText.withoutAddresses(message).strip());
        }
        String rest = message.substring(message.indexOf(own) + own.length()).replaceFirst("^( ==>|])", "");
        return withHeadline(quoting("failed", rest), headline);
    }

    private static CheckFailure withHeadline(CheckFailure failure, String headline) {
        return failure.describedAs(failure.failure().headed(headline));
    }

    private static CheckFailure saying(String sentence) {
        return CheckFailure.wrong(StringUtils.stripEnd(sentence, "."), "", "");
    }

    private Optional<CheckFailure> ofNull(Throwable failed) {
        return seen.lastCall()
                .filter(call -> call.result().equals("null")
                        && String.valueOf(failed.getMessage()).endsWith("expected: not <null>")
                        && !amongSeveral)
                .map(call -> seen.wrong(
                        call,
                        call.member() instanceof Field ? "is null" : "returned null",
                        "the check expects an object"));
    }

    private Optional<CheckFailure> exceptionExpected(Throwable thrown) {
        Matcher message = SHOULD_THROW.matcher(String.valueOf(thrown.getMessage()));
        if (!message.find()) {
            return Optional.empty();
        }
        if (message.group(2) != null) {
            return ofCallThatThrew(thrown.getCause()).map(failure -> threwInsteadOf(message.group(2), failure));
        }
        String kind = ExerciseClasses.simpleName(requireNonNullElse(message.group(1), "an exception"));
        return seen.lastCall()
                .filter(call -> call.ending().thrown() == null && !amongSeveral)
                .map(call -> seen.wrong(call, "threw nothing", "it should throw " + kind));
    }

    // AssertJ and JUnit 4's rule name the exception that they have caught only in their messages.
    private Optional<CheckFailure> otherException(Throwable failed) {
        String message = String.valueOf(failed.getMessage());
        Matcher kind = SHOULD_BE_OF_KIND.matcher(message);
        return seen.lastCall()
                .map(call -> call.ending().thrown())
                .filter(caught -> message.contains(caught.getClass().getName()) && kind.find())
                .flatMap(this::ofCallThatThrew)
                .map(failure ->
                        failure.verdict() == Verdict.NOT_WRITTEN ? failure : threwInsteadOf(kind.group(1), failure));
    }

    private static CheckFailure threwInsteadOf(String exceptionClass, CheckFailure failure) {
        return failure.expecting("it should throw " + ExerciseClasses.simpleName(exceptionClass))
                .hinting("");
    }

    private CheckFailure quoting(String what, String message) {
        String text = JavaText.withoutAddresses(STACK_FRAME.matcher(message).replaceAll(""))
                .strip();
        String sentence = StringUtils.stripEnd(QUOTED_OR_BLANK.matcher(text).replaceAll(TestFailures::inOneLine), ".");
        if (sentence.length() > LONGEST_SENTENCE) {
            return CheckFailure.wrong(seen.theCheck(), what, "")
                    .showing(new Evidence.Text("The check says", Dialogue.excerpt(text)));
        }
        return CheckFailure.wrong(seen.theCheck(), sentence.isEmpty() ? what : what + ": " + sentence, "");
    }

    // Inside quotes, each blank and line break may be the very point, so those are kept.
    private static String inOneLine(MatchResult piece) {
        return piece.group().isBlank()
                ? " "
                : Matcher.quoteReplacement(piece.group().replace("\n", "\\n"));
    }
}

package gradekit.harness.plain;

import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.Terminal;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;

/**
 * Words an assertion that has found another value than it expected, and names where that value came from if it can.
 *
 * @param amongSeveral whether it failed inside {@code assertAll}, so that later calls followed
 */
record Mismatch(AssertionFailedError failed, Observations seen, boolean amongSeveral) {
    private static final int LONGEST_VALUE = 200;
    private static final Pattern AT_AN_INDEX =
            Pattern.compile("(array|iterable) contents differ at index ((?:\\[\\d+])+)");
    private static final Pattern OTHER_LENGTH = Pattern.compile("(array|iterable) lengths differ,");

    /** Returns nothing if all that is known is that a condition did not hold. */
    Optional<CheckFailure> told() {
        Optional<CheckFailure> failure = inAContainer()
                .or(this::inASearchedText)
                .or(this::inAReading)
                .or(this::inAResult)
                .or(this::inTheOutput)
                .or(this::inSilence)
                .or(() -> isYesOrNo() ? Optional.empty() : Optional.of(found()));
        Object actual = failed.getActual().getEphemeralValue();
        if (Linker.isStudents(actual)
                && Linker.isStudents(failed.getExpected().getEphemeralValue())
                && !(actual instanceof Enum<?>)) {
            return failure.map(
                    it -> it.hinting(
                            "These are two of your objects. If both are right, does your equals(Object) say that they are equal?"));
        }
        return failure.map(
                it -> texts().map(difference -> difference.shownWith(it)).orElse(it));
    }

    private Optional<CheckFailure> inAContainer() {
        Matcher index = AT_AN_INDEX.matcher(String.valueOf(failed.getMessage()));
        Matcher length = OTHER_LENGTH.matcher(String.valueOf(failed.getMessage()));
        boolean atAnIndex = index.find();
        if (!atAnIndex && !length.find()) {
            return Optional.empty();
        }
        boolean array = (atAnIndex ? index : length).group(1).equals("array");
        Optional<CallLog.Entry> source = seen.lastCall()
                .filter(call -> !amongSeveral && isContainer(call.ending().value(), array));
        if (array) {
            String name = source.map(CallLog.Entry::call).orElse("The array");
            String part = name + (atAnIndex ? index.group(2) : ".length");
            return Optional.of(seen.wrong(
                    part,
                    source.map(CallLog.Entry::member).orElse(null),
                    "is " + actual(),
                    "it should be " + expected()));
        }
        // JUnit goes through the student's own Iterable without a call that the log could see.
        Optional<Object> iterable = seen.log()
                .last(call -> call.ending().value() instanceof Iterable<?>
                        && Linker.isStudents(call.ending().value()))
                .map(call -> call.ending().value());
        boolean own = iterable.isPresent()
                && source.filter(call -> !Linker.isStudents(call.ending().value()))
                        .isEmpty();
        String name = own
                ? "The iterator of your " + iterable.get().getClass().getSimpleName()
                : source.map(CallLog.Entry::call).orElse("Your code");
        Member member = own
                ? MethodUtils.getMatchingMethod(iterable.get().getClass(), "iterator")
                : source.map(CallLog.Entry::member).orElse(null);
        return Optional.of(
                atAnIndex
                        ? seen.wrong(
                                name,
                                member,
                                "gave " + actual() + " at position " + StringUtils.strip(index.group(2), "[]")
                                        + " (counted from 0)",
                                "it should give " + expected() + " there")
                        : seen.wrong(name, member, "gave " + actual() + " items", "it should give " + expected()));
    }

    private Optional<CheckFailure> inASearchedText() {
        TextSearch search = seen.search();
        if (search == null || search.testLine() != line() || !actual().equals(String.valueOf(search.found()))) {
            return Optional.empty();
        }
        String part = search.verb() + " " + seen.log().java.of(search.part());
        CheckFailure failure = search.found()
                ? CheckFailure.wrong("The text from your code", "does " + part, "it should not")
                : CheckFailure.wrong("The text from your code", "does not " + part, "");
        return Optional.of(
                seen.log().sawOutput()
                        ? failure
                        : failure.showing(new Evidence.Text("The text", Dialogue.excerpt(search.text()))));
    }

    private Optional<CheckFailure> inAReading() {
        return seen.readings()
                .last()
                .filter(read -> !amongSeveral
                        && read.testLine() == line()
                        && seen.log().java.of(read.value()).equals(actual()))
                .map(read -> seen.wrong(
                        read.expression().get(), read.member(), "is " + actual(), "it should be " + expected()));
    }

    // JUnit gives the line of the assertAll, and not that of the assertion in it.
    private Optional<CheckFailure> inAResult() {
        List<CallLog.Entry> fitting = seen.log()
                .all(call -> call.testLine() >= line() && call.result().equals(actual()));
        Optional<CallLog.Entry> source = amongSeveral
                ? fitting.stream().findFirst().filter(call -> fitting.size() == 1 && !isYesOrNo())
                : seen.lastCall()
                        .filter(call -> call.result().equals(actual()) && (call.testLine() == line() || !isYesOrNo()));
        return source.map(call -> {
            boolean field = call.member() instanceof Field;
            CheckFailure failure =
                    worded(call.call(), call.member(), field ? "is" : "returned", field ? "be" : "return");
            // An array or a list changes without a new value for its field.
            boolean plainValue = call.ending().value() instanceof Comparable<?>;
            return plainValue && !amongSeveral
                    ? FieldChanges.traced(
                            failure, call.member(), seen.log(), seen.classes().build())
                    : failure;
        });
    }

    private Optional<CheckFailure> inTheOutput() {
        List<CallLog.Entry> printing =
                seen.log().all(call -> !call.ending().terminal().writes().isEmpty());
        String screen = printing.stream()
                .flatMap(call -> call.ending().terminal().screens().stream())
                .collect(joining());
        Optional<TextDifference> texts = texts().filter(it -> !it.yours().isBlank()
                && StringUtils.deleteWhitespace(screen).contains(StringUtils.deleteWhitespace(it.yours())));
        if (texts.isEmpty()) {
            return Optional.empty();
        }
        Optional<Terminal.Write> write = texts.get()
                .among(printing.stream()
                        .flatMap(call -> call.ending().terminal().writes().stream())
                        .toList());
        CallLog.Entry printer = printing.stream()
                .filter(call -> printing.size() == 1
                        || write.filter(call.ending().terminal().writes()::contains)
                                .isPresent())
                .reduce((earlier, later) -> later)
                .orElse(null);
        CheckFailure failure = worded(printer == null ? "Your code" : printer.call(), null, "printed", "print");
        SourceLine line = write.map(it -> seen.classes().lineOf(it.frames())).orElse(null);
        if (line == null) {
            return Optional.of(failure);
        }
        String caption = "Line " + line.number() + " printed this. The mistake may be in a line that ran before";
        return Optional.of(failure.describedAs(failure.failure().at(line))
                .showing(new Evidence.Text(caption, write.orElseThrow().text())));
    }

    private Optional<CheckFailure> inSilence() {
        return seen.lastCall()
                .filter(call -> call.result().isEmpty()
                        && !seen.log().sawOutput()
                        && texts().filter(it -> it.yours().isEmpty()).isPresent())
                .map(call -> seen.wrong(call, "printed nothing", "the check expected the text " + expected()));
    }

    private CheckFailure found() {
        return texts().filter(TextDifference::isLong).isPresent()
                ? worded(seen.theCheck(), null, "found", "")
                : CheckFailure.wrong(
                        seen.theCheck(),
                        JavaText.steady("found " + actual()),
                        JavaText.steady("expected " + expected()));
    }

    private CheckFailure worded(String subject, @Nullable Member member, String did, String verb) {
        return texts().filter(TextDifference::isLong)
                .map(TextDifference::inWords)
                .map(words -> seen.wrong(subject, member, did + " " + words.get(0), words.get(1)))
                .orElseGet(() ->
                        seen.wrong(subject, member, did + " " + actual(), "it should " + verb + " " + expected()));
    }

    private Optional<TextDifference> texts() {
        if (failed.getActual().getEphemeralValue() instanceof String yours
                && failed.getExpected().getEphemeralValue() instanceof String right) {
            boolean quoted = yours.startsWith("\"") && right.startsWith("\"");
            if (!isAssertJs()) {
                return Optional.of(TextDifference.of(yours, right));
            } else if (quoted) {
                return Optional.of(TextDifference.of(StringUtils.unwrap(yours, '"'), StringUtils.unwrap(right, '"')));
            }
        }
        return Optional.empty();
    }

    private static boolean isContainer(@Nullable Object value, boolean array) {
        return value != null && (array ? value.getClass().isArray() : value instanceof Iterable<?>);
    }

    // AssertJ hands over texts that it has written itself, and JUnit the values.
    private boolean isAssertJs() {
        return String.valueOf(failed.getMessage()).contains("\n but was: ");
    }

    private boolean isYesOrNo() {
        return actual().matches("true|false");
    }

    private int line() {
        return Observations.testLine(failed);
    }

    private String actual() {
        return text(failed.getActual());
    }

    private String expected() {
        return text(failed.getExpected());
    }

    private String text(ValueWrapper value) {
        Object object = value.getEphemeralValue();
        return Linker.isStudents(object) || (object instanceof String && isAssertJs())
                ? StringUtils.abbreviate(value.getStringRepresentation().replace("\n", "\\n"), LONGEST_VALUE)
                : new JavaText(it -> value.getStringRepresentation()).of(object);
    }
}

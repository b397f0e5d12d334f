package gradekit.harness.plain;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.plain.JdkWatcher.TextSearch;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.Terminal;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    private static final Pattern IN_A_CONTAINER =
            Pattern.compile("(array|iterable) (?:contents differ at index ((?:\\[\\d+])+)|lengths differ,)");

    /** Returns nothing if all that is known is that a condition did not hold. */
    Optional<CheckFailure> describe() {
        Optional<CheckFailure> described = inAContainer()
                .or(this::inASearchedText)
                .or(this::inAReading)
                .or(this::inAResult)
                .or(this::inTheOutput)
                .or(this::inSilence)
                .or(() -> isYesOrNo() ? Optional.empty() : Optional.of(fromAnUnknownSource()));
        return described.map(this::withDetails);
    }

    private CheckFailure withDetails(CheckFailure failure) {
        Object actual = failed.getActual().getEphemeralValue();
        Object expected = failed.getExpected().getEphemeralValue();
        if (Linker.isStudents(actual) && Linker.isStudents(expected) && !(actual instanceof Enum<?>)) {
            return failure.hinting(
                    "These are two of your objects. If both are right, does your equals(Object) say that they are equal?");
        }
        return texts().map(difference -> difference.shownWith(failure)).orElse(failure);
    }

    private Optional<CheckFailure> inAContainer() {
        Matcher difference = IN_A_CONTAINER.matcher(String.valueOf(failed.getMessage()));
        if (!difference.find()) {
            return Optional.empty();
        }
        String index = difference.group(2);
        return Optional.of(difference.group(1).equals("array") ? inAnArray(index) : inAnIterable(index));
    }

    /** The index, such as {@code [2]}, is null if the lengths differ. */
    private CheckFailure inAnArray(@Nullable String index) {
        Optional<CallLog.Entry> source =
                lastCallReturning(value -> value.getClass().isArray());
        if (source.isPresent()) {
            String part = source.get().call() + requireNonNullElse(index, ".length");
            return seen.wrong(part, source.get().member(), "is " + actual(), "it should be " + expected());
        }
        String has = index == null ? "has the length " + actual() : "has " + actual() + " at " + index;
        String should = "that should be " + expected();
        return seen.lastCall()
                .filter(call -> !amongSeveral && changesAnArray(call.member()))
                .map(call -> seen.wrong("After " + call.call() + ", the array", call.member(), has, should))
                .orElseGet(() -> CheckFailure.wrong("The array", has, should));
    }

    private static boolean changesAnArray(@Nullable Member member) {
        return member instanceof Method method
                && method.getReturnType() == void.class
                && Stream.of(method.getParameterTypes()).anyMatch(Class::isArray);
    }

    private CheckFailure inAnIterable(@Nullable String index) {
        Optional<CallLog.Entry> source = lastCallReturning(Iterable.class::isInstance);
        String name = source.map(CallLog.Entry::call).orElse("Your code");
        Member member = source.map(CallLog.Entry::member).orElse(null);
        // JUnit goes through the student's own Iterable without a call that the log could see.
        Optional<Class<?>> own = seen.log()
                .last(call -> call.value() instanceof Iterable<?> && Linker.isStudents(call.value()))
                .map(CallLog.Entry::value)
                .map(Object::getClass);
        if (own.isPresent()
                && (source.isEmpty() || Linker.isStudents(source.get().value()))) {
            name = "The iterator of your " + own.get().getSimpleName();
            member = MethodUtils.getMatchingMethod(own.get(), "iterator");
        }
        if (index == null) {
            return seen.wrong(name, member, "gave " + actual() + " items", "it should give " + expected());
        }
        String position = " at position " + StringUtils.strip(index, "[]") + " (counted from 0)";
        return seen.wrong(name, member, "gave " + actual() + position, "it should give " + expected() + " there");
    }

    private Optional<CallLog.Entry> lastCallReturning(Predicate<Object> kind) {
        return seen.lastCall().filter(call -> !amongSeveral && call.value() != null && kind.test(call.value()));
    }

    private Optional<CheckFailure> inASearchedText() {
        TextSearch search = seen.search();
        if (search == null || search.testLine() != line() || !actual().equals(String.valueOf(search.found()))) {
            return Optional.empty();
        }
        String part = search.verb() + " " + seen.log().java.literal(search.part());
        boolean printed =
                seen.log().sawOutput() && screen().contains(search.text().strip());
        String subject = printed ? "What your program printed" : "The text that your code gave";
        if (search.found()) {
            return Optional.of(withText(CheckFailure.wrong(subject, "does " + part, "it should not"), search, printed));
        }
        CheckFailure failure = withText(CheckFailure.wrong(subject, "does not " + part, ""), search, printed);
        // A line that starts as the missing text does is most likely the student's version of it.
        return Optional.of(search.text()
                .lines()
                .map(line -> TextDifference.of(line, search.part()))
                .filter(line -> printed && 2 * line.at() >= search.part().length() && line.at() > 0)
                .max(comparingInt(TextDifference::at))
                .map(nearest -> atThePrintOf(nearest, failure))
                .orElse(failure));
    }

    private static CheckFailure withText(CheckFailure failure, TextSearch search, boolean isShownAnyway) {
        return isShownAnyway
                ? failure
                : failure.showing(new Evidence.Text("The text", Dialogue.excerpt(search.text())));
    }

    private Optional<CheckFailure> inAReading() {
        return seen.readings()
                .last()
                .filter(read -> !amongSeveral
                        && read.testLine() == line()
                        && seen.log().java.literal(read.value()).equals(actual()))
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
        return source.map(this::inTheResultOf);
    }

    private CheckFailure inTheResultOf(CallLog.Entry call) {
        return call.member() instanceof Field
                ? sentence(call.call(), call.member(), "is", "be")
                : sentence(call.call(), call.member(), "returned", "return");
    }

    private Optional<CheckFailure> inTheOutput() {
        TextDifference texts = texts().orElse(null);
        String yours = texts == null ? "" : StringUtils.deleteWhitespace(texts.yours());
        if (texts == null
                || yours.isEmpty()
                || !StringUtils.deleteWhitespace(screen()).contains(yours)) {
            return Optional.empty();
        }
        Optional<Terminal.Write> write = texts.findIn(writes());
        String printer = "Your code";
        for (CallLog.Entry call : printingCalls()) {
            if (printingCalls().size() == 1
                    || write.filter(call.writes()::contains).isPresent()) {
                printer = call.call();
            }
        }
        return Optional.of(atThePrintOf(texts, sentence(printer, null, "printed", "print")));
    }

    /** Points a failure at the line that printed the first wrong character. */
    private CheckFailure atThePrintOf(TextDifference texts, CheckFailure failure) {
        SourceLine line = texts.findIn(writes())
                .map(Terminal.Write::frames)
                .map(seen.classes()::lineOf)
                .orElse(null);
        if (line == null) {
            return failure;
        }
        String caption = "This output first differs where line " + line.number() + " prints. Check what it prints";
        return failure.at(line).showing(new Evidence.Text(caption, texts.yourLine()));
    }

    private List<CallLog.Entry> printingCalls() {
        return seen.log().all(call -> !call.writes().isEmpty());
    }

    private List<Terminal.Write> writes() {
        return printingCalls().stream().flatMap(call -> call.writes().stream()).toList();
    }

    private String screen() {
        return printingCalls().stream()
                .flatMap(call -> call.ending().terminal().screens().stream())
                .collect(joining());
    }

    private Optional<CheckFailure> inSilence() {
        boolean silent = !seen.log().sawOutput()
                && texts().filter(texts -> texts.yours().isEmpty()).isPresent();
        return seen.lastCall()
                .filter(call -> silent && call.result().isEmpty())
                .map(call -> seen.wrong(call, "printed nothing", "the check expected the text " + expected()));
    }

    private CheckFailure fromAnUnknownSource() {
        if (texts().filter(TextDifference::isLong).isPresent()) {
            return sentence(seen.theCheck(), null, "found", "");
        }
        return CheckFailure.wrong(
                seen.theCheck(),
                JavaText.withoutAddresses("found " + actual()),
                JavaText.withoutAddresses("expected " + expected()));
    }

    /** Takes one verb in two forms, such as "returned" and "return". Of long texts, only one line is quoted. */
    private CheckFailure sentence(String subject, @Nullable Member member, String did, String verb) {
        TextDifference.Words words = texts().filter(TextDifference::isLong)
                .map(TextDifference::inWords)
                .orElseGet(() -> new TextDifference.Words(actual(), "it should " + verb + " " + expected()));
        return seen.wrong(subject, member, did + " " + words.actual(), words.expected());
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
                : new JavaText(other -> value.getStringRepresentation()).literal(object);
    }
}

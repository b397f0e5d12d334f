package gradekit.harness.run;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import gradekit.harness.guard.CallInterceptor;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.util.IllegalFormatConversionException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says in a beginner's words why a call ended without an answer. */
record FailureMessages(String call, GuardedClasses classes) {

    private static final int LONGEST_MESSAGE = 200;
    private static final Set<String> RANGE_METHODS = Set.of("substring", "subSequence", "subList", "copyOfRange");
    private static final String LOOP_HINT =
            "Does a loop never end, or does the same work come up again and again? The fault need not be on the line where it was stopped.";

    CheckFailure stopped(Stop stop, CallBudget budget, Terminal terminal) {
        List<StackTraceElement> at = stop.origin();
        return switch (stop.reason()) {
            case STEPS, TIME ->
                terminal.keptPrinting() && !budget.slowRatherThanEndless()
                        ? failure(Verdict.OVER_LIMIT, "kept printing, and was stopped", at, LOOP_HINT)
                        : overran(at, budget);
            case EXIT ->
                failure(
                        Verdict.THREW,
                        "ended the whole program with " + stop.detail(),
                        "ended the whole program with System.exit",
                        at,
                        "Did you mean return? Only main may end the program.");
            case FORBIDDEN ->
                failure(
                        Verdict.FORBIDDEN_CALL,
                        "used " + stop.detail() + ", which is not allowed here",
                        at,
                        "Can you do without it? If you need it, ask your instructor.");
            case OUTSIDE_FOLDER ->
                failure(
                        Verdict.FORBIDDEN_CALL,
                        "used the file" + quoted(stop.detail()) + " outside its working folder",
                        "used a file outside its working folder",
                        at,
                        "Can you use just the file's name, without the folders of your own computer?");
            case FOLDER_FULL ->
                failure(Verdict.OVER_LIMIT, "wrote more than " + WorkFolder.MOST_MB + " MB of files", at, LOOP_HINT);
            case END_OF_INPUT ->
                failure(
                        Verdict.WRONG_ANSWER,
                        "waited for the user to type something",
                        at,
                        "Can it work from its parameters and fields alone? Only main may ask for input.");
        };
    }

    CheckFailure overran(List<StackTraceElement> at, CallBudget budget) {
        if (budget.slowRatherThanEndless()) {
            return failure(
                    Verdict.CANNOT_JUDGE,
                    "ran out of time, after earlier calls that finished slowly",
                    at,
                    "Programs run slower while they are graded. Does yours work out the same thing many times?");
        }
        return failure(Verdict.OVER_LIMIT, "did not finish, and was stopped", at, LOOP_HINT);
    }

    /** Reads the exception, which can run the student's code, so the meter must still be running. */
    CheckFailure threw(Throwable caught) {
        Throwable thrown = caught instanceof ExceptionInInitializerError wrapper && wrapper.getCause() != null
                ? wrapper.getCause()
                : caught;
        return describe(thrown, thrown == caught ? "" : " while its static fields were set up")
                .causedBy(thrown.getClass());
    }

    private CheckFailure describe(Throwable thrown, String when) {
        List<StackTraceElement> at = List.of(thrown.getStackTrace());
        if (thrown instanceof StackOverflowError) {
            return failure(
                    Verdict.OVER_LIMIT,
                    "never stopped calling itself (StackOverflowError)",
                    recursiveFrames(at),
                    "Does each recursive call get a smaller problem, and is there a case that makes no call?");
        }
        if (thrown instanceof OutOfMemoryError) {
            return failure(
                    Verdict.OVER_LIMIT,
                    "ran out of memory",
                    at,
                    "Does a list or a string keep growing, or is an array huge?");
        }
        if (thrown instanceof UnsupportedOperationException
                && !at.isEmpty()
                && classes.names().contains(at.get(0).getClassName())) {
            String method = at.get(0).getMethodName().replace(CallInterceptor.BODY, "");
            String stub =
                    method.equals("<init>") ? "The constructor of " + at.get(0).getClassName() : method;
            return CheckFailure.notWritten(stub)
                    .at(classes.lineOf(at))
                    .hinting("Replace the line that throws with your own code.");
        }
        String message = requireNonNullElse(thrown.getMessage(), "");
        String name = thrown.getClass().getName();
        String threw = "threw " + name.substring(name.lastIndexOf('.') + 1);
        String detail = quoted(JavaText.withoutAddresses(StringUtils.left(message, 2 * LONGEST_MESSAGE)));
        return failure(Verdict.THREW, threw + detail + when, threw + when, at, hint(thrown));
    }

    // The innermost frame is wherever the stack happened to run out. The commonest one is the recursive call.
    private static List<StackTraceElement> recursiveFrames(List<StackTraceElement> frames) {
        Map<StackTraceElement, Long> counts =
                frames.stream().collect(groupingBy(frame -> frame, Collectors.counting()));
        long most = counts.values().stream().mapToLong(Long::longValue).max().orElse(0);
        return counts.keySet().stream()
                .filter(frame -> counts.getOrDefault(frame, 0L) * 2 > most)
                .sorted(comparingInt(StackTraceElement::getLineNumber).reversed())
                .toList();
    }

    private static String quoted(String message) {
        String line = StringUtils.abbreviate(message, LONGEST_MESSAGE)
                .replaceAll("\\s+", " ")
                .strip();
        return line.isEmpty() ? "" : " (" + line + ")";
    }

    private static String hint(Throwable thrown) {
        if (thrown instanceof IndexOutOfBoundsException) {
            boolean inARange = Stream.of(thrown.getStackTrace())
                    .takeWhile(frame -> !GuardedClasses.isStudents(frame))
                    .anyMatch(frame -> RANGE_METHODS.contains(frame.getMethodName()));
            return inARange
                    ? "Print where the range on that line starts and ends. Both are positions from 0 up to the length,"
                            + " and the start must not come after the end."
                    : "Print the index on that line. It must be at least 0, and less than the length.";
        }
        if (thrown instanceof IllegalFormatConversionException) {
            return "Does each % in the format fit its value? Use %d for a whole number, %f or %.2f for a double, and %s for a text.";
        }
        if (thrown instanceof InputMismatchException) {
            return "What was typed next is not of the kind that this line reads. Did an earlier line read too much or too little?"
                    + " After nextInt() or nextDouble(), nextLine() reads only the rest of the same line.";
        }
        if (thrown instanceof IllegalStateException && "Scanner closed".equals(thrown.getMessage())) {
            return "Where was this Scanner closed? It must stay open until its last use.";
        }
        return thrown instanceof NullPointerException
                ? "Something on that line is null. Was it never made with new, or has a loop gone past the last one?"
                : "";
    }

    private CheckFailure failure(Verdict verdict, String actual, List<StackTraceElement> at, String hint) {
        return failure(verdict, actual, actual, at, hint);
    }

    private CheckFailure failure(
            Verdict verdict, String actual, String withoutInput, List<StackTraceElement> at, String hint) {
        Failure hidden =
                Failure.of("In a hidden check, your code", withoutInput, "").hinting(hint);
        Failure full = Failure.of(call, actual, "").at(classes.lineOf(at)).hinting(hint);
        return new CheckFailure(verdict, full.orWithoutInput(hidden));
    }
}

package gradekit.harness.outcome;

import org.jspecify.annotations.Nullable;

/** Ends a check that did not pass. To JUnit it is an ordinary failed assertion. */
public final class CheckFailure extends AssertionError {

    private static final long serialVersionUID = 1L;

    private final Verdict verdict;
    private final transient Credit credit;
    private final transient Failure failure;
    private final @Nullable Class<? extends Throwable> exception;

    public CheckFailure(Verdict verdict, Failure failure) {
        this(verdict, Credit.NONE, failure, null);
    }

    private CheckFailure(
            Verdict verdict, Credit credit, Failure failure, @Nullable Class<? extends Throwable> exception) {
        super(failure.sentence());
        this.exception = exception;
        this.verdict = verdict;
        this.credit = credit;
        this.failure = failure;
    }

    public static CheckFailure wrong(String call, String actual, String expected) {
        return new CheckFailure(Verdict.WRONG_ANSWER, Failure.of(call, actual, expected));
    }

    /** For a check that the suite cannot decide. A person then scores it. */
    public static CheckFailure cannotJudge(String call, String actual, String expected) {
        return new CheckFailure(Verdict.CANNOT_JUDGE, Failure.of(call, actual, expected));
    }

    /** For a class or a member that is missing, or that is still the starter's stub. */
    public static CheckFailure notWritten(String what) {
        return new CheckFailure(Verdict.NOT_WRITTEN, Failure.of(what, "is not written yet", ""));
    }

    public CheckFailure at(@Nullable SourceLine line) {
        return describedAs(failure.at(line));
    }

    public CheckFailure expecting(String what) {
        return describedAs(failure.expecting(what));
    }

    public CheckFailure showing(Evidence evidence) {
        return describedAs(failure.showing(evidence));
    }

    public CheckFailure hinting(String nextStep) {
        return describedAs(failure.hinting(nextStep));
    }

    /** Adds a next step, unless it has one already, as a crash does. */
    public CheckFailure hintingIfNone(String nextStep) {
        return failure.hint().isEmpty() ? hinting(nextStep) : this;
    }

    /** Lets the check pass in part. */
    public CheckFailure earning(Credit share) {
        return new CheckFailure(verdict, share, failure, exception);
    }

    /** Tells the same failure in other words. */
    public CheckFailure describedAs(Failure words) {
        Failure reworded = words.withoutInput() == null ? words.orWithoutInput(failure.withoutInput()) : words;
        return new CheckFailure(verdict, credit, reworded, exception);
    }

    /** Marks the sentence and the hint as giving no input away, so that they are shown even where inputs are hidden. */
    public CheckFailure aboutTheCode() {
        return describedAs(failure.aboutTheCode());
    }

    /** Records the type of the exception that the student's code threw. */
    public CheckFailure causedBy(Class<? extends Throwable> type) {
        return new CheckFailure(verdict, credit, failure, type);
    }

    /** Whether the student's code threw this kind of exception. */
    public boolean threw(Class<? extends Throwable> kind) {
        return exception != null && kind.isAssignableFrom(exception);
    }

    public Verdict verdict() {
        return verdict;
    }

    public Failure failure() {
        return failure;
    }

    public Outcome outcome() {
        return new Outcome(verdict, verdict.undecided() ? Credit.NONE : credit, failure);
    }

    // A sweep makes thousands of these, and no report shows where in the suite they came from.
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}

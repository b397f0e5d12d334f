package gradekit.harness.outcome;

/** Ends a check that did not pass. To JUnit it is an ordinary failed assertion. */
public final class CheckFailure extends AssertionError {

    private static final long serialVersionUID = 1L;

    private final Verdict verdict;
    private final transient Credit credit;
    private final transient Failure failure;

    public CheckFailure(Verdict verdict, Failure failure) {
        this(verdict, Credit.NONE, failure);
    }

    private CheckFailure(Verdict verdict, Credit credit, Failure failure) {
        super(failure.sentence());
        this.verdict = verdict;
        this.credit = credit;
        this.failure = failure;
    }

    public static CheckFailure wrong(String call, String actual, String expected) {
        return new CheckFailure(Verdict.WRONG_ANSWER, Failure.of(call, actual, expected));
    }

    /** For what the suite cannot decide. It goes to a person. */
    public static CheckFailure cannotJudge(String call, String actual, String expected) {
        return new CheckFailure(Verdict.CANNOT_JUDGE, Failure.of(call, actual, expected));
    }

    public CheckFailure expecting(String what) {
        return new CheckFailure(verdict, credit, failure.expecting(what));
    }

    public CheckFailure showing(Evidence evidence) {
        return new CheckFailure(verdict, credit, failure.showing(evidence));
    }

    public CheckFailure hinting(String nextStep) {
        return new CheckFailure(verdict, credit, failure.hinting(nextStep));
    }

    /** Lets the check pass in part. */
    public CheckFailure earning(Credit share) {
        return new CheckFailure(verdict, share, failure);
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

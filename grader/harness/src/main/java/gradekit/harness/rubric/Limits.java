package gradekit.harness.rubric;

import java.util.Optional;

/**
 * What a plain test may use of the student's code, or what it has used.
 *
 * @param steps the loop turns and method calls of one call
 * @param seconds the processor time of one call
 * @param calls the number of calls
 * @param totalSeconds the processor time of all calls together
 */
public record Limits(long steps, double seconds, long calls, double totalSeconds) {
    public static final Limits NOTHING = new Limits(0, 0, 0, 0);
    static final int STEPS_FOR_A_CALL = 20;
    static final Limits DEFAULT = new Limits(20_000_000, 2, 20_000_000 / STEPS_FOR_A_CALL, 60);

    /** What the solution may use while it is measured. */
    public static final Limits FOR_THE_SOLUTION = new Limits(100_000_000_000L, 20, 100_000_000, 120);

    // Right answers differ far more in their steps than in their time, much of which is the JDK's.
    private static final int STEPS_FACTOR = 50;
    private static final int TIME_FACTOR = 10;
    private static final Limits SLIGHT = new Limits(20_000, 0.15, 20_000, 4);

    public static Limits ofCall(long steps, double seconds) {
        return new Limits(steps, seconds, 0, 0);
    }

    public static Limits ofTest(long calls, double totalSeconds) {
        return new Limits(0, 0, calls, totalSeconds);
    }

    public Limits atLeast(Limits other) {
        return new Limits(
                Math.max(steps, other.steps),
                Math.max(seconds, other.seconds),
                Math.max(calls, other.calls),
                Math.max(totalSeconds, other.totalSeconds));
    }

    /** Returns a student's limits, given that the solution has used this much. A test that needs little gets none of its own. */
    public Optional<Limits> forStudents() {
        if (atLeast(SLIGHT).equals(SLIGHT)) {
            return Optional.empty();
        }
        return Optional.of(
                new Limits(steps * STEPS_FACTOR, generous(seconds), calls * STEPS_FACTOR, generous(totalSeconds))
                        .atLeast(DEFAULT));
    }

    // It is rounded up to a power of two, so that the limit seldom depends on how busy the machine was.
    private static double generous(double seconds) {
        return Math.pow(2, Math.ceil(Math.log(Math.max(1, seconds * TIME_FACTOR)) / Math.log(2)));
    }
}

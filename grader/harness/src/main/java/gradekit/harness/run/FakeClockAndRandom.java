package gradekit.harness.run;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The random numbers, the clock and the locale that a student's code gets. They start anew with each check, so that the same program gets
 * the same score on every run.
 */
final class FakeClockAndRandom {
    private static final long START_NANOS = TimeUnit.DAYS.toNanos(20_000);
    private static final long NANOS_FOR_A_STEP = 10;
    private static final long MOST_STEPS_OF_A_SPIN = 3;

    private final StepMeter meter;
    private @Nullable Random random;
    private @Nullable Locale usualLocale;
    private long nanos;
    private long stepsAtLastLook;

    FakeClockAndRandom(StepMeter meter) {
        this.meter = meter;
    }

    void reset() {
        random = null;
        nanos = 0;
    }

    void changeLocale(Locale locale) {
        usualLocale = requireNonNullElse(usualLocale, Locale.getDefault());
        Locale.setDefault(locale);
    }

    void restoreLocale() {
        if (usualLocale != null) {
            Locale.setDefault(usualLocale);
            usualLocale = null;
        }
    }

    Random random() {
        if (random == null) {
            random = new Random(1);
        }
        return random;
    }

    /** Time passes with the program's steps. It passes much faster for a loop that only waits for the clock. */
    long now() {
        long steps = Math.max(0, meter.stepsUsed() - stepsAtLastLook);
        stepsAtLastLook = meter.stepsUsed();
        nanos += steps <= MOST_STEPS_OF_A_SPIN ? TimeUnit.MILLISECONDS.toNanos(1) : steps * NANOS_FOR_A_STEP;
        return START_NANOS + nanos;
    }

    void sleep(long nanosToSleep) {
        nanos += Math.max(0, Math.min(nanosToSleep, TimeUnit.DAYS.toNanos(1)));
    }
}

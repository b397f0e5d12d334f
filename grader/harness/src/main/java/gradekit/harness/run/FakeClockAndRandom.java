package gradekit.harness.run;

import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Chance, the clock and the locale, as a student's code meets them. They start anew with each check, so that the same program gets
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

    /** Time passes with the program's steps. For a loop that does nothing but watch the clock, it flies. */
    long now() {
        long steps = Math.max(0, meter.stepsUsed() - stepsAtLastLook);
        stepsAtLastLook = meter.stepsUsed();
        nanos += steps <= MOST_STEPS_OF_A_SPIN ? TimeUnit.MILLISECONDS.toNanos(1) : steps * NANOS_FOR_A_STEP;
        return START_NANOS + nanos;
    }

    void sleep(long time) {
        nanos += Math.max(0, Math.min(time, TimeUnit.DAYS.toNanos(1)));
    }

    /** Returns a logger that prints at this program's terminal, and that nothing else knows of. */
    static Logger logger() {
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                System.err.println(entry.getLevel() + ": " + new SimpleFormatter().formatMessage(entry));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        return logger;
    }

    /** Returns what {@code new FileOutputStream(FileDescriptor.out)} stands for. It never gets the real descriptor. */
    static FileOutputStream screen() {
        OutputStream screen = System.out;
        return new FileOutputStream(new FileDescriptor()) {
            @Override
            public void write(int b) throws IOException {
                screen.write(b);
            }

            @Override
            public void write(byte[] bytes) throws IOException {
                screen.write(bytes);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                screen.write(bytes, start, length);
            }
        };
    }
}

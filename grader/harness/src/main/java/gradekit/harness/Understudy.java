package gradekit.harness;

import org.jspecify.annotations.Nullable;

/** Replaces one of the student's methods while {@code main} runs, so that main is not charged for its faults. */
public interface Understudy {

    /** The student's own method, which the replacement may run. */
    interface Original {
        @Nullable
        Object run() throws Throwable;
    }

    /** Answers a call. The receiver is the student's object: compare it by identity, and call nothing on it. */
    @Nullable
    Object answer(Call call, @Nullable Object receiver, Original original) throws Throwable;
}

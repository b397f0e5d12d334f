package gradekit.cli.workers;

import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/** Whatever runs jobs for the grader. */
public interface Workers extends AutoCloseable {

    /** Runs one job at a time. */
    interface Slot {
        ExerciseFindings run(Job job);

        /** Makes sure that the next job gets a new JVM. */
        void retire();
    }

    /** May start a worker now, so that it warms up while the class is being read. */
    default void warmUp() {}

    /** Starts enough workers for this many submissions, and returns the suite's checks once one is ready. */
    Message.Ready start(int submissions) throws IOException;

    /** Returns a slot for use by the calling thread. */
    Slot first();

    /** Does the task for every item, side by side, and returns the results in order. The first exception ends it. */
    <T, R> List<R> map(List<T> items, BiFunction<Slot, T, R> task) throws InterruptedException;

    /** Whether jobs run in the sandbox. That it does not work shows only when the first worker starts. */
    boolean isSandboxed();

    String sandboxState();

    @Override
    void close();
}

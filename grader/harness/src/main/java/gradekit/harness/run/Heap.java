package gradekit.harness.run;

import java.lang.management.ManagementFactory;

/** Measures the heap, to find out whether one call has filled it. */
final class Heap {
    /** What a call may use, as the handouts say. */
    static final long STUDENTS_BYTES = 128L << 20;

    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Heap() {}

    static long allocatedSoFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Whether the heap has room again after an OutOfMemoryError, so that the checks can go on. */
    static boolean hasRecovered() {
        try {
            return new byte[(int) (2 * STUDENTS_BYTES)].length > 0;
        } catch (OutOfMemoryError stillHeld) {
            return false;
        }
    }
}

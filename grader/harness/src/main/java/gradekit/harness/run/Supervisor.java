package gradekit.harness.run;

/** Whoever runs the suite: a worker, which can be replaced, or a build tool, which cannot. */
public interface Supervisor {

    /** The student's code cannot be stopped, or has filled the heap. A worker does not return from this. */
    void stuck(FatalCall call);

    /** The suite's own code has hung. */
    void broken(String reason);

    /** The student's code is being called again, so the check is making progress. */
    void progress();

    /** The heap is full. Frees any memory that was set aside for reporting that. */
    default void releaseReserve() {}
}

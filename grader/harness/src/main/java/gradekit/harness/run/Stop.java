package gradekit.harness.run;

import java.util.List;

/** Unwinds the student's code. It is an Error, so that a retry loop around {@code catch (Exception)} ends too. */
public final class Stop extends Error {

    private static final long serialVersionUID = 1L;

    public enum Reason {
        STEPS,
        TIME,
        EXIT,
        FORBIDDEN,
        OUTSIDE_FOLDER,
        FOLDER_FULL,
        END_OF_INPUT
    }

    private final Reason reason;
    private final String detail;
    private final StackTraceElement[] origin = new Throwable().getStackTrace();

    // The student's code can catch this, so nothing in it may be changeable.
    Stop(Reason reason, String detail) {
        super(null, null, false, false);
        this.reason = reason;
        this.detail = detail;
    }

    public Reason reason() {
        return reason;
    }

    String detail() {
        return detail;
    }

    List<StackTraceElement> origin() {
        return List.of(origin);
    }
}

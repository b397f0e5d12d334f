package gradekit.cli.command;

/** The exit codes. Scripts rely on them. */
final class ExitCode {

    static final int OK = 0;
    static final int FELL_SHORT = 1;
    static final int BAD_INPUT = 2;
    static final int FAULT = 3;

    private ExitCode() {}
}

package gradekit.harness.outcome;

/** A line, counted from 1, in one of the student's files. */
public record SourceLine(String file, int number) {}

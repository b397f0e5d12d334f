package gradekit.harness.compile;

/** A student's source file, decoded, with line feeds for line ends. */
public record Source(String path, String text) {}

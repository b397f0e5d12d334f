package gradekit.cli.score;

import java.util.List;

/** A source that was graded, with the lines that no check reached. */
public record GradedFile(String path, String fingerprint, String text, List<Integer> unreached) {}

package gradekit.cli.score;

import org.jspecify.annotations.Nullable;

/**
 * How late one student was with one assignment. Later assignments count their free days from it.
 *
 * @param due the class's due date, in seconds since 1970
 * @param days the days begun after the student's own due date; null if that is not known
 */
public record Lateness(long due, @Nullable Long days) {}

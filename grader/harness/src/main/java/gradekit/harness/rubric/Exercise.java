package gradekit.harness.rubric;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import gradekit.harness.input.TomlFile;

/**
 * An exercise, with what one call of the student's code may use.
 *
 * @param timeFirst whether steps count only once a call has run out of time
 * @param totalSeconds what a suite's sweep over all its inputs may take, before it goes to a person
 */
public record Exercise(
        @JsonProperty(required = true) String id,
        String title,
        @JsonProperty(value = "class", required = true) String className,
        Long steps,
        Double seconds,
        boolean timeFirst,
        Double totalSeconds) {

    public Exercise {
        title = requireNonNullElse(title, id);
        steps = requireNonNullElse(steps, 20_000_000L);
        seconds = requireNonNullElse(seconds, 2.0);
        totalSeconds = requireNonNullElse(totalSeconds, 60.0);
        TomlFile.require(
                id.matches("[a-z][a-z0-9_-]*"), "an exercise's id must be lower-case letters, digits and hyphens");
        TomlFile.require(
                steps > 0 && seconds > 0 && totalSeconds > 0 && Double.isFinite(seconds + totalSeconds),
                "steps, seconds and total-seconds must be numbers above 0. Correct them, or leave them out");
    }

    /** Returns the same limits for another class. */
    public Exercise withClass(String name) {
        return new Exercise(id, title, name, steps, seconds, timeFirst, totalSeconds);
    }
}

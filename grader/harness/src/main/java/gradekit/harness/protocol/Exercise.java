package gradekit.harness.protocol;

import com.fasterxml.jackson.databind.JsonNode;

/** What a worker needs to know of an exercise. The rubric supplies it. */
public record Exercise(String id, String className, Limits limits) {

    /**
     * What one call of the student's code may use.
     *
     * @param timeFirst whether steps count only once a call has run out of time
     * @param totalSeconds what a suite's sweep over all its inputs may take, before it goes to a person
     */
    public record Limits(long steps, double seconds, boolean timeFirst, double totalSeconds) {

        /** Reads an exercise's table in the rubric, in which each limit has a default. */
        public static Limits of(JsonNode table) {
            return new Limits(
                    table.path("steps").asLong(20_000_000),
                    table.path("seconds").asDouble(2),
                    table.path("time-first").asBoolean(false),
                    table.path("total-seconds").asDouble(60));
        }
    }
}
